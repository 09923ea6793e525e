import { adoptStyles } from '../../../../ui/adopt-styles.ts';
import { define } from '../../../../ui/define.ts';
import type { Hand } from '../hand.ts';
import { alliance } from './alliance.ts';
import duelCss from './duel.css';
import { duel } from './duel.ts';
import { Result } from './result.ts';
import { RivalField } from './rival-field.ts';
import styles from './rivals.css';

/** Adds the other seats to a battle's screen. Only a game that has several downloads this. */
export async function join(hand: Hand, scene: HTMLElement): Promise<void> {
  await hand.tag.language.load(['rivals']);
  if (!scene.isConnected) return;
  adoptStyles(scene.getRootNode() as ShadowRoot, [styles, duelCss]);
  define({ 'dukes-rival-field': RivalField, 'dukes-rivals-result': Result });
  hand.set({ company: (hand.now.sent ? duel : alliance)(hand) });
}
