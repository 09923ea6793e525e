import { svg, type SVGTemplateResult } from 'lit';

/** Outlines by their colour, back to front, standing on (0, 0). Those under `none` are bare pen strokes. */
export type Drawing = Record<string, string>;

export const INK = '#2c1d10';

export const paint = (drawing: Drawing): SVGTemplateResult[] =>
  Object.entries(drawing).map(([colour, outline]) => svg`<path fill=${colour} d=${outline}></path>`);

export const put = (drawing: Drawing, x: number, y: number, size = 1, lean = 0): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${size}) rotate(${lean})">${paint(drawing)}</g>`;

/** Colour without an outline, for what is far away or made of light. */
export const wash = (colour: string, outline: string): SVGTemplateResult =>
  svg`<path fill=${colour} stroke="none" d=${outline}></path>`;

export const inked = (content: unknown, ctx = 0.7): SVGTemplateResult =>
  svg`<g stroke=${INK} stroke-width=${ctx} stroke-linejoin="round" stroke-linecap="round">${content}</g>`;

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x} ${y - down}a${across} ${down} 0 1 0 .01 0z`;

export const star = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** Numbers between two bounds, always the same for one seed. */
export function dice(seed: string): (low: number, high: number) => number {
  let state = [...seed].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 7);
  return (low, high) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 40503;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
}
