import { adoptStyles } from '../../../../ui/adopt-styles.ts';
import type { ConquestEvent } from '../../rules/types.ts';
import { dukeColor } from '../heraldry.ts';
import styles from './effects.css';
import { castleWidth, type Sheet } from './sheet.ts';

/** More at once would only hide the map. */
const MOST = 36;

/** Shows an event over its castle. The stylesheet animates it, so the map needs no frames of its own. */
export function showEvent(
  stage: HTMLElement,
  sheet: Sheet,
  event: ConquestEvent,
  write: (count: number) => string,
): void {
  if (!('castle' in event) || !stage.isConnected) return;
  adoptStyles(stage.getRootNode() as ShadowRoot, [styles]);
  const { camera, geography, snapshot } = sheet;
  const at = camera.toScreen(geography.sites[event.castle]);
  const show = (kind: string, owner: number | null, text = '') => {
    if (!camera.sees(at, 0) || stage.childElementCount >= MOST) return;
    const effect = stage.appendChild(document.createElement('b'));
    effect.className = kind;
    effect.textContent = text;
    effect.style.cssText = `left: ${at[0]}px; top: ${at[1]}px; --size: ${castleWidth(sheet)}px; --duke: ${dukeColor(snapshot, owner)}`;
    // An effect that reduced motion has left without an animation goes at once.
    void Promise.allSettled(effect.getAnimations().map(({ finished }) => finished)).then(() =>
      effect.remove(),
    );
  };
  if (event.type === 'battle') {
    show('blow', null);
    if (event.fallen) show('loss fallen', event.attacker, write(-event.fallen));
    if (event.slain) show('loss', event.defender, write(-event.slain));
  } else if (event.type === 'capture') show('fanfare', event.owner);
  else if (event.item === 'level') show('fanfare', snapshot.castles[event.castle].owner);
}
