import type { DefenseSnapshot } from '../../rules/view.ts';
import type { BattleView } from '../battle-view.ts';
import { seatColor } from '../field/art/colors.ts';

/** One seat, as this screen knows it. */
export interface Player {
  snapshot: DefenseSnapshot;
  own: boolean;
  name: string;
  color: string;
}

/** What a seat is called when its player has no name. */
function roleOf({ store, snapshot }: BattleView): string {
  if (!store.playable || snapshot.players > 2) return 'player';
  return snapshot.sent ? 'rival' : 'ally';
}

/** Every seat in order, each in the colour that the field gives it. */
export function playersOf(battle: BattleView): Player[] {
  const { store, tag, snapshot } = battle;
  return Array.from({ length: snapshot.players }, (_, seat) => {
    const own = store.playable && seat === snapshot.seat;
    return {
      snapshot: seat === snapshot.seat ? snapshot : store.game.snapshot(seat),
      own,
      name: own
        ? tag.t('rivals.you')
        : store.names?.[seat] || tag.t(`rivals.${roleOf(battle)}`, { seat: seat + 1 }),
      color: seatColor(seat, snapshot.seat),
    };
  });
}
