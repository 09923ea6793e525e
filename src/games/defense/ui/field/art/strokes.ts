import { times } from '../../../../../ui/times.ts';
import { FIRE } from './colors.ts';

/**
 * One mark of a drawing, which runs from -100 to 100 on both axes. Without a width it is a filled shape, and
 * with one a thick line. Both are outlined in ink, unless the colour is written as `#rgba`, in four digits.
 */
export type Stroke = [color: string, path: string, width?: number];
export type Art = Stroke[];

export const isTranslucent = (color: string): boolean => color.length === 5;

/** The path of an ellipse, or with one radius a circle. */
export const disc = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0`;

/** One path, joined from `count` parts. */
export const joinPaths = (count: number, path: (index: number) => string): string =>
  times(count, path).join('');

const flameShape = (x: number, y: number, size: number): string =>
  `M${x} ${y}c${-size} 0 ${-size} ${-size} ${-size / 2} ${-size * 1.4}l${size / 4} ${size / 3}l${size / 3} ${-size}` +
  `c${size} ${size} ${size} ${size * 2} 0 ${size * 2.07}z`;

export const flame = (x: number, y: number, size: number): Art => [
  [FIRE, flameShape(x, y, size)],
  ['#fe6f', flameShape(x, y, size / 2)],
];
