import { svg, type SVGTemplateResult } from 'lit';

/** Paths by their fill, back to front, standing on (0, 0). Those under `none` are only stroked. */
export type Drawing = Record<string, string>;

export const OUTLINE_COLOUR = '#2c1d10';

export const paint = (drawing: Drawing): SVGTemplateResult[] =>
  Object.entries(drawing).map(([colour, path]) => svg`<path fill=${colour} d=${path}></path>`);

export const put = (drawing: Drawing, x: number, y: number, size = 1, degrees = 0): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${size}) rotate(${degrees})">${paint(drawing)}</g>`;

/** Colour without an outline, for what is far away or made of light. */
export const fill = (colour: string, path: string): SVGTemplateResult =>
  svg`<path fill=${colour} stroke="none" d=${path}></path>`;

export const outlined = (content: unknown, width = 0.7): SVGTemplateResult =>
  svg`<g stroke=${OUTLINE_COLOUR} stroke-width=${width} stroke-linejoin="round" stroke-linecap="round">${content}</g>`;

export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  `M${x} ${y - radiusY}a${radiusX} ${radiusY} 0 1 0 .01 0z`;

export const star = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
