import { html, svg, type TemplateResult } from 'lit';
import { mix } from '../../../../ui/canvas/painter.ts';
import { times } from '../../../../ui/times.ts';
import { trimOr } from '../../../../ui/tint.ts';
import { fill, outlined, oval, paint, put, star } from './shapes.ts';

const spikes = (outer: number, inner: number) =>
  `M${times(18, (index) => {
    const radius = index % 2 ? inner : outer - (index % 3) * 4;
    const angle = (index * Math.PI) / 9;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  }).join(' ')}z`;

const particles = (make: (x: number, y: number) => string) =>
  times(7, (index) => make(index * 9 - 27, ((index * 23) % 50) - 22)).join('');

const FLAME =
  'M0 0Q30-6 52-22l-3 10q20-16 44-14l-12 10q24-4 42 8l-16 4q16 8 22 24-16-8-26-4l10 16q-24-2-38-14l2 12Q40 8 0 0z';

const GOLD = trimOr('#f0c040');
const SPARK = trimOr('#ffe27a');

const KEY = {
  [GOLD]: 'M-4-3h30v14h-4V6h-3v5h-4V3H-4z' + oval(-13, 0, 11),
  [mix(GOLD, 50, '#000')]: star(-13, 0, 7),
};

/** What is drawn on a fighter, from its chest, with its foe to the right. */
export const EFFECTS = {
  blow: () => [paint({ 'var(--pale)': spikes(20, 8) }), fill('#fff', 'M26-34Q14 10-26 30 4 2 26-34z')],
  critical: () => paint({ '#e0402a': spikes(38, 17), [SPARK]: spikes(25, 10) }),
  spell: () => [
    fill('#8ff0ff66', oval(0, 0, 36)),
    paint({ '#8ff0ff': spikes(32, 9), '#fff': star(0, 0, 16) }),
  ],
  healing: () => [
    fill('#b6ff9a44', oval(0, 0, 36, 52)),
    paint({ '#b6f58c': particles((x, y) => `M${x} ${y}h3v3h3v3h-3v3h-3v-3h-3v-3h3z`) }),
  ],
  blood: () => paint({ '#d81e34': particles((x, y) => `M${x} ${y / 2 - 12}q7 10 0 10t0-10z`) }),
  smoke: () =>
    fill(
      '#d9c8f0bb',
      particles((x, y) => oval(x, y, 15)),
    ),
  fire: () => [
    put({ '#e0402a': FLAME }, 0, 0, 1.15, 12),
    put({ '#ffa030': FLAME }, 0, 0, 0.9, 12),
    put({ '#ffe98a': FLAME }, 0, 0, 0.55, 12),
  ],
  shield: () =>
    svg`<g opacity=".85">${paint({
      [GOLD]: 'M26-24q18-2 22-9 4 7 16 9 2 38-16 52-22-14-22-52z',
      '#a8d4ff': 'M30-21q13-1 18-7 4 6 12 7 1 33-12 44-18-12-18-44z',
    })}</g>`,
  stars: () => paint({ [SPARK]: star(-20, -46, 8) + star(0, -54, 7) + star(20, -45, 8) }),
  key: () => [fill(mix(SPARK, 47), spikes(42, 18)), paint(KEY)],
};

/** A key on its own, as large as CSS makes `.key`. */
export const keyPicture = (): TemplateResult =>
  html`<svg class="key" viewBox="-28 -16 58 32" aria-hidden="true">${outlined(paint(KEY), 3)}</svg>`;
