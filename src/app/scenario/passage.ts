import { html, type TemplateResult } from 'lit';

/** An author's text, with a paragraph for each of its lines. */
export const passage = (text: string): TemplateResult[] =>
  text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => html`<p dir="auto">${line}</p>`);
