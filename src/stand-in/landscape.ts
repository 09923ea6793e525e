/** Rolling ground, far wider than the view box, so that it fills a box of any shape. */
const hills = (left: number, top: number, width: number, rise: number): string =>
  `M${left} ${top}q${width / 2}-${rise} ${width} 0${`t${width} 0`.repeat(20)}V200H${left}z`;

const firs = (foot: number, places: number[]): string =>
  places.map((x) => `M${x} ${foot + (x % 3)}h7l-2-4h1l-2.5-6-2.5 6h1z`).join('');

const battlements = (count: number): string => `${'h2v2h2v-2'.repeat(count)}h2`;

/** From the back to the front. Each is painted by its class in poster.css. */
const SHAPES = {
  sun: 'M0 26a30 30 0 1 0 .1 0z',
  far: hills(-675, 64, 70, 16),
  wall: `M-15 72V54${battlements(7)}V72M-7 54V41${battlements(3)}V54M-24 72V49h9V72M15 72V49h9V72`,
  roof: 'M-26 49l6.5-11 6.5 11zM13 49l6.5-11 6.5 11z',
  flag: 'M0 41V29h11l-3 2.5 3 2.5H0',
  door: 'M-4 72v-9a4 4 0 0 1 8 0v9zM-1 51v-4h2v4zM-20 58v-4h1v4zM19 58v-4h1v4z',
  near: hills(-1260, 77, 120, 16),
  firs: firs(82, [-118, -85, -76, -68, -53, -44, 38, 46, 62, 70, 81, 112]),
};

export function drawLandscape(): SVGElement {
  const svg = shape('svg', {
    viewBox: '-35 0 70 100',
    preserveAspectRatio: 'xMidYMax',
    'aria-hidden': 'true',
  });
  svg.append(...Object.entries(SHAPES).map(([name, d]) => shape('path', { class: name, d })));
  return svg;
}

function shape(name: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}
