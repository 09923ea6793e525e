import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BOSSES, isOneOf } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import type { BattleView } from './battle-view.ts';
import { meter } from './widgets.ts';

/** Whether the kind is a boss that would bring the castle down by reaching it. */
export const isFatalBoss = ({ numbers, castle }: DefenseSnapshot, kind: string): boolean =>
  isOneOf(BOSSES, kind) && numbers.enemies[kind].harm >= castle.hp;

/** The boss that is on the field, with its health, or that the next wave brings; and what is at stake. */
export function bossBar({ snapshot, t }: BattleView): unknown {
  const isBoss = ({ kind }: { kind: string }): boolean => isOneOf(BOSSES, kind);
  const present = snapshot.enemies.find(isBoss);
  const boss = snapshot.phase === 'building' ? snapshot.nextWave?.enemies.find(isBoss) : present;
  if (!boss || snapshot.outcome) return undefined;
  // It is keyed, so that each boss's entrance is animated.
  return keyed(
    present?.id,
    html`<p class="boss">
      <b>${present ? t(`name.${boss.kind}`) : `${t('next')} · ${t(`name.${boss.kind}`)}`}</b>
      ${present && meter(present.hp / present.maxHp)}
      <span>${isFatalBoss(snapshot, boss.kind) ? t('fatal') : nothing}</span>
    </p>`,
  );
}
