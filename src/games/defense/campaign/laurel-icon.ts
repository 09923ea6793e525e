import { html, type TemplateResult } from 'lit';
import { trimOr } from '../../../ui/tint.ts';

const SPRIG =
  'M4 23q6-5 9-13-2-6 5-9 2 7-5 9m-1 3q-7-2-5-9 6 3 5 9 4-6 10-3-4 6-10 3m-3 5q-7-1-7-8 7 1 7 8 5-5 11-1-5 5-11 1';

const SPRIG_STYLE = `fill:${trimOr('#e9bd45')};stroke:var(--outline)`;

/** Laurels are what missions earn and technology costs. */
export const laurelIcon = (): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SPRIG} .style=${SPRIG_STYLE} stroke-linejoin="round"></path></svg>`;
