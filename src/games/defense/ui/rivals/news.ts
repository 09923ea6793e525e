import type { DefenseEvent } from '../../rules/events.ts';
import type { Hand } from '../hand.ts';
import { playersOf } from './company.ts';

/** Warns of all that is on its way, so that a later note never hides an earlier attack. */
export function reportRaid(hand: Hand, event: DefenseEvent): void {
  if (event.type !== 'sent') return;
  const { tag, store, now } = hand;
  const { view, own, name } = playersOf(hand)[event.seat];
  const raid = Object.entries(view.sent!).map(([kind, count]) => `${hand.t(`name.${kind}`)} ×${count}`);
  if (!raid.length) return;
  const facts = { name, raid: raid.join(', '), wave: now.wave + 1 };
  if (own) tag.announce(tag.t('rivals.sent', facts));
  else tag.notify(tag.t(store.playable ? 'rivals.warning' : 'rivals.sends', facts));
}
