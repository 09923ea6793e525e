import { adopt } from '../../../../ui/adopt.ts';
import { define } from '../../../../ui/define.ts';
import type { Hand } from '../hand.ts';
import { alliance } from './alliance.ts';
import duelCss from './duel.css';
import { duel } from './duel.ts';
import { Result } from './result.ts';
import { RivalField } from './rival-field.ts';
import css from './rivals.css';

/** Adds the other seats to a battle's screen. Only a game that has several downloads this. */
export async function join(hand: Hand, scene: HTMLElement): Promise<void> {
  await hand.table.language.need(['rivals']);
  if (!scene.isConnected) return;
  adopt(scene.getRootNode() as ShadowRoot, css + duelCss);
  define({ 'dukes-rival-field': RivalField, 'dukes-rivals-result': Result });
  hand.set({ company: (hand.now.sent ? duel : alliance)(hand) });
}
