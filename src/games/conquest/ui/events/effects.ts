import { adoptStyles } from '../../../../ui/adopt-styles.ts';
import type { ConquestEvent } from '../../rules/types.ts';
import { dukeColor } from '../heraldry.ts';
import styles from './effects.css';
import { castleWidth, siteOf, type MapFrame } from '../map/frame.ts';

/** More at once would only hide the map. */
const MAX_EFFECTS = 36;

/** Shows an event over its castle. CSS animates each effect and it removes itself, so the map need not render. */
export function showEffects(layer: HTMLElement, frame: MapFrame, event: ConquestEvent): void {
  const { snapshot, tag, camera } = frame;
  const add = (castle: number, className: string, owner: number | null, text = ''): void => {
    const [x, y] = siteOf(frame, castle);
    if (!camera.sees([x, y], 0) || layer.childElementCount >= MAX_EFFECTS) return;
    adoptStyles(layer.getRootNode() as ShadowRoot, [styles]);
    const effect = layer.appendChild(document.createElement('b'));
    effect.className = className;
    effect.textContent = text;
    effect.style.cssText = `left: ${x}px; top: ${y}px; --size: ${castleWidth(frame)}px; --duke: ${dukeColor(snapshot, owner)}`;
    // An effect that reduced motion has left without an animation goes at once.
    const animations = effect.getAnimations().map(({ finished }) => finished);
    void Promise.allSettled(animations).then(() => effect.remove());
  };

  if (event.type === 'battle') {
    const { castle, attacker, defender, fallen, slain } = event;
    add(castle, 'blow', null);
    if (fallen) add(castle, 'loss fallen', attacker, tag.number(-fallen));
    if (slain) add(castle, 'loss', defender, tag.number(-slain));
  } else if (event.type === 'capture') {
    add(event.castle, 'halo', event.owner);
  } else if (event.type === 'produce' && event.item === 'level') {
    add(event.castle, 'halo', snapshot.castles[event.castle].owner);
  }
}
