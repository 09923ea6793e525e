import { html, nothing, type TemplateResult } from 'lit';
import type { BattleView } from './battle-view.ts';

/** Enemies take a way through a building only where there is none round it. */
const isWayShut = (battle: BattleView): boolean =>
  battle.snapshot.routes.every((route) => route.some((cell) => battle.buildingAt(cell)));

/** The key of what the player needs to know now. A player whose castle takes no harm is left in peace. */
function warningKey(battle: BattleView): string | undefined {
  const { phase, wave, enemies, history, castle } = battle.snapshot;
  if (phase === 'battle') return wave === 1 && enemies.some(({ warded }) => warded) ? 'wards' : undefined;
  const wasBreached = castle.hp < (history.at(-2)?.castle ?? castle.maxHp);
  return (!wave || wasBreached) && !isWayShut(battle) ? 'charge' : undefined;
}

/** In a mission on hard, why towers alone will not do, and what will. */
export function onslaughtWarning(battle: BattleView): TemplateResult | typeof nothing {
  const key = battle.commanding && battle.snapshot.numbers.onslaught && warningKey(battle);
  return key ? html`<p class="onslaught">${battle.t(`onslaught.${key}`)}</p>` : nothing;
}
