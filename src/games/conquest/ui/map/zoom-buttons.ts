import { html, type TemplateResult } from 'lit';

const BUTTONS = [
  { label: 'map.zoomIn', factor: 1.6, path: 'M3 8h10M8 3v10' },
  { label: 'map.zoomOut', factor: 1 / 1.6, path: 'M3 8h10' },
  { label: 'map.fit', factor: 0, path: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4' },
];

/** The buttons in the map's corner. */
export const zoomButtons = (t: (key: string) => string, zoomBy: (factor: number) => void): TemplateResult =>
  html`<div class="zoom-buttons">
    ${BUTTONS.map(
      ({ label, factor, path }) =>
        html`<button aria-label=${t(label)} title=${t(label)} @click=${() => zoomBy(factor)}>
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>
        </button>`,
    )}
  </div>`;
