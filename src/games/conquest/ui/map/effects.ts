import type { ConquestEvent } from '../../rules/types.ts';
import { dukeColor } from '../heraldry.ts';
import { castleWidth, siteOf, type MapFrame } from './frame.ts';

/** More at once would only hide the map. */
const MAX_EFFECTS = 36;

/** Shows events over their castles. CSS animates each and it removes itself, so the map need not render for them. */
export class Effects {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'effects',
    ariaHidden: 'true',
  });

  show(frame: MapFrame, event: ConquestEvent): void {
    const { snapshot, tag } = frame;
    if (event.type === 'battle') {
      const { castle, attacker, defender, fallen, slain } = event;
      this.#add(frame, castle, 'blow', null);
      if (fallen) this.#add(frame, castle, 'loss fallen', attacker, tag.number(-fallen));
      if (slain) this.#add(frame, castle, 'loss', defender, tag.number(-slain));
    } else if (event.type === 'capture') {
      this.#add(frame, event.castle, 'halo', event.owner);
    } else if (event.type === 'produce' && event.item === 'level') {
      this.#add(frame, event.castle, 'halo', snapshot.castles[event.castle].owner);
    }
  }

  clear(): void {
    this.element.replaceChildren();
  }

  #add(frame: MapFrame, castle: number, className: string, owner: number | null, text = ''): void {
    const [x, y] = siteOf(frame, castle);
    if (!frame.camera.sees([x, y], 0) || this.element.childElementCount >= MAX_EFFECTS) return;
    const effect = this.element.appendChild(document.createElement('b'));
    effect.className = className;
    effect.textContent = text;
    effect.style.cssText = `left: ${x}px; top: ${y}px; --size: ${castleWidth(frame)}px; --duke: ${dukeColor(frame.snapshot, owner)}`;
    // An effect that reduced motion has left without an animation goes at once.
    const animations = effect.getAnimations().map(({ finished }) => finished);
    void Promise.allSettled(animations).then(() => effect.remove());
  }
}
