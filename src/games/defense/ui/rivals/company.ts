import type { TemplateResult } from 'lit';
import type { DefenseEvent } from '../../rules/events.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';
import { livery } from '../field/art/strokes.ts';
import type { Battlefield } from '../field/field.ts';
import type { Hand } from '../hand.ts';

/** What several seats add to a battle's screen. Where a part is `undefined`, the lone player's stays. */
export interface Company {
  /** In place of the score: who plays, and how each stands. */
  roll(): TemplateResult;
  /** Over or beside the seat's own field. */
  outlook(field: Battlefield | null): unknown;
  /** In place of the tray's shelves. */
  shelf?(): TemplateResult | undefined;
  /** In place of the button that calls the wave. */
  waiting(): TemplateResult | undefined;
  hear?(event: DefenseEvent): void;
}

/** One seat, as this screen knows it. */
export interface Player {
  view: DefenseSnapshot;
  own: boolean;
  name: string;
  color: string;
}

type Onlooker = Pick<Hand, 'store' | 'tag'>;

/** Every seat in order, each in the livery that the field gives it. */
export function playersOf({ store, tag }: Onlooker): Player[] {
  const now = store.snapshot$.value;
  return Array.from({ length: now.players }, (_, seat) => {
    const own = store.playable && seat === now.seat;
    const role = !store.playable || now.players > 2 ? 'player' : now.sent ? 'rival' : 'ally';
    return {
      view: seat === now.seat ? now : store.game.snapshot(seat),
      own,
      name: own ? tag.t('rivals.you') : store.names?.[seat] || tag.t(`rivals.${role}`, { seat: seat + 1 }),
      color: livery(seat === now.seat ? 0 : seat + Number(seat < now.seat)),
    };
  });
}
