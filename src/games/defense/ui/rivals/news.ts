import type { BattleView } from '../battle-view.ts';
import { playersOf } from './players.ts';

/** Tells of all that a seat has sent, so that a later note never hides an earlier attack. */
export function reportRaid(battle: BattleView, seat: number): void {
  const { tag, store, t } = battle;
  const { snapshot, own, name } = playersOf(battle)[seat];
  const raid = Object.entries(snapshot.sent ?? {}).map(([kind, count]) => `${t(`name.${kind}`)} ×${count}`);
  if (!raid.length) return;
  const facts = { name, raid: raid.join(', '), wave: battle.snapshot.wave + 1 };
  if (own) tag.announce(tag.t('rivals.sent', facts));
  else tag.notify(tag.t(store.playable ? 'rivals.warning' : 'rivals.sends', facts));
}
