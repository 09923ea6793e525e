import { html, type TemplateResult } from 'lit';

/** A silhouette from `game-icon:<name>`, in the colour of the text around it. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true"><path d=${path}></path></svg>`;
