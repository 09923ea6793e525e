import { html, nothing } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import type { Controls } from './controls.ts';
import type { Battlefield, FieldLayout } from './field/battlefield.ts';
import { ICONS } from './icons.ts';

type Phase = DefenseSnapshot['phase'];

/** On a phone, zooms in for building and out for battle, until the player chooses otherwise. */
export class CloseUp {
  readonly #wanted: Record<Phase, boolean> = { building: true, battle: false };
  readonly #finger = matchMedia('(pointer: coarse)');
  #framedPhase?: Phase;

  /** Call it after each render. It frames the field once in each phase. */
  follow(controls: Controls, field: Battlefield): void {
    if (this.#applies(controls) && controls.snapshot.phase !== this.#framedPhase)
      this.#frame(controls, field);
  }

  /** The button that switches between the close-up and the whole field. */
  button(controls: Controls, field: Battlefield | undefined, layout: FieldLayout | undefined): unknown {
    if (!field || !layout?.cramped || !this.#applies(controls) || controls.inspected) return nothing;
    const toggle = (): void => {
      this.#wanted[controls.snapshot.phase] = !layout.zoomed;
      this.#frame(controls, field);
    };
    const name = layout.zoomed ? 'wholeField' : 'closeUp';
    return html`<button class="zoom" aria-label=${controls.t(name)} @click=${toggle}>${icon(ICONS[name])}</button>`;
  }

  #applies({ store }: Controls): boolean {
    return store.playable && this.#finger.matches;
  }

  #frame(controls: Controls, field: Battlefield): void {
    const { phase } = controls.snapshot;
    const { lesson, cursor } = controls.state;
    this.#framedPhase = phase;
    const subject = (lesson && controls.cellOf(lesson)) ?? cursor;
    field.frame(this.#wanted[phase] ? subject : undefined);
  }
}
