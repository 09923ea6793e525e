import { html, type TemplateResult } from 'lit';

const ZOOMS = [
  ['map.zoomIn', 1.6, 'M3 8h10M8 3v10'],
  ['map.zoomOut', 1 / 1.6, 'M3 8h10'],
  ['map.fit', 0, 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4'],
] as const;

/** The buttons in the map's corner. */
export const zooms = (t: (key: string) => string, zoomBy: (factor: number) => void): TemplateResult =>
  html`<div class="zooms">
    ${ZOOMS.map(
      ([name, factor, path]) =>
        html`<button aria-label=${t(name)} title=${t(name)} @click=${() => zoomBy(factor)}>
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>
        </button>`,
    )}
  </div>`;
