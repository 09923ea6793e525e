import { svg, type SVGTemplateResult } from 'lit';
import { createRandom } from '../../../../engine/random.ts';

/** Outlines by the name of their paint in estate.css, back to front. A figure stands on (0, 0). */
export type Figure = Record<string, string>;

export const paint = (figure: Figure): SVGTemplateResult[] =>
  Object.entries(figure).map(
    ([name, outline]) => svg`<path class=${name} d=${outline} .style=${`--paint:var(--${name})`}></path>`,
  );

/** `motion` names an animation in estate.css. */
export const place = (figure: Figure, x: number, y: number, size = 1, motion = ''): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${size})"><g class=${motion}>${paint(figure)}</g></g>`;

/** Gives the banners and coats in `figures` another lord's colour. */
export const tinted = (colour: string, figures: unknown): SVGTemplateResult =>
  svg`<g .style=${`--colours:${colour}`}>${figures}</g>`;

/** A source of numbers from -1 to 1. Each part of the picture has its own, so that none shifts when another grows. */
export function createJitter(seed: string): () => number {
  const random = createRandom(seed);
  return () => random.int(-100, 100) / 100;
}
