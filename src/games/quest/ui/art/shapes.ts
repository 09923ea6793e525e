import { svg, type SVGTemplateResult } from 'lit';

/** Paths by their fill, back to front, standing on (0, 0). Those under `none` are only stroked. */
export type Drawing = Record<string, string>;

export const OUTLINE_COLOUR = 'var(--outline)';

/** Splits `#rrggbbaa` in two. */
const WITH_ALPHA = /^(#\w{6})(\w\w)$/;

/** A path's style. Within `tintedScenery`, its colour gives way to that of a site's ground. */
function fillStyle(colour: string): string {
  // Nothing and shadows have no colour to tint.
  if (colour === 'none' || colour.startsWith('#000')) return `fill:${colour}`;
  const [, opaque = colour, alpha = 'ff'] = WITH_ALPHA.exec(colour) ?? [];
  return `fill:color-mix(in srgb, ${opaque} var(--natural, 100%), var(--site-tint, ${opaque}));fill-opacity:${parseInt(alpha, 16) / 255}`;
}

export const tintedScenery = (content: unknown): SVGTemplateResult =>
  svg`<g .style=${'--natural:42%'}>${content}</g>`;

export const paint = (drawing: Drawing): SVGTemplateResult[] =>
  Object.entries(drawing).map(([colour, path]) => svg`<path .style=${fillStyle(colour)} d=${path}></path>`);

export const put = (drawing: Drawing, x: number, y: number, size = 1, degrees = 0): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${size}) rotate(${degrees})">${paint(drawing)}</g>`;

/** Colour without an outline, for what is far away or made of light. */
export const fill = (colour: string, path: string): SVGTemplateResult =>
  svg`<path .style=${fillStyle(colour)} stroke="none" d=${path}></path>`;

export const outlined = (content: unknown, width = 0.7): SVGTemplateResult =>
  svg`<g .style=${`stroke:${OUTLINE_COLOUR}`} stroke-width=${width} stroke-linejoin="round" stroke-linecap="round">${content}</g>`;

export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  `M${x} ${y - radiusY}a${radiusX} ${radiusY} 0 1 0 .01 0z`;

export const star = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
