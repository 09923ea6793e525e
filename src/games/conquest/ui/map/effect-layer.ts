import type { ConquestEvent } from '../../rules/types.ts';
import type { MapFrame } from './frame.ts';

/** The layer over the map on which battles and captures flash. Their code comes with the first event. */
export class EffectLayer {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'effects',
    ariaHidden: 'true',
  });
  #download?: Promise<typeof import('./effects.ts') | null>;

  async show(frame: MapFrame, event: ConquestEvent): Promise<void> {
    // Effects are only ornament, so a download that fails is not reported.
    this.#download ??= frame.tag.download(() => import('./effects.ts')).catch(() => null);
    (await this.#download)?.showEffects(this.element, frame, event);
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
