// CSS colours for pictures. Each is the colour given until a site's theme has one of its own.
import { mix } from './canvas/painter.ts';

/** Keeps `percent` of a natural colour, which must be opaque, and takes the rest from a site's ground. */
export const tinted = (color: string, percent: number): string =>
  mix(color, percent, `var(--site-tint, ${color})`);

/** A site's trim, in place of some shade of gold. */
export const trimOr = (gold: string): string => `var(--site-trim, ${gold})`;

/** Ripe corn, which leans to a site's trim. */
export const ripe = (gold: string): string => mix(gold, 35, trimOr(gold));

/** A site's trim, but light enough for text with a dark outline, however dark the trim is. */
export const brightTrimOr = (gold: string): string =>
  `color-mix(in oklab, ${trimOr(gold)}, oklab(0.86 none none) 100%)`;
