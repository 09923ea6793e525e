import cowl from 'game-icon:cowled/small';
import goblin from 'game-icon:goblin/small';
import skull from 'game-icon:harry-potter-skull/small';
import dragon from 'game-icon:spiked-dragon-head/small';
import vampire from 'game-icon:vampire-dracula/small';
import helm from 'game-icon:visored-helm/small';
import wizard from 'game-icon:wizard-face/small';
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { mix } from '../../../../ui/canvas/painter.ts';
import { trimOr } from '../../../../ui/tint.ts';
import { OUTLINE_COLOUR, outlined, oval, paint, star, type Drawing } from './shapes.ts';

/** An icon for a head, on a drawn body that faces right and is 100 tall. */
interface Character {
  body: Drawing;
  head: string;
  headBox: { x: number; y: number; size: number };
  headColour: string;
  /** A second colour, and the part of the head that it covers. */
  accent?: { colour: string; clip: string };
  /** What shows through the icon's holes. */
  behind?: Drawing;
}

const GOLD = trimOr('#e8b93f');

/** What a hero wears: the player's colour if a site sets one, or else the hero's own. */
const livery = (own: string): string => `var(--dukes-player-color, ${own})`;
const shaded = (colour: string): string => mix(colour, 68, '#000');
const KNIGHT_LIVERY = livery('#2a62c4');
const ASSASSIN_LIVERY = livery('#6f45a2');
const WIZARD_LIVERY = livery('#2c8a96');

const LEGS = 'M-11-30l-6 23-3 7h14l1-7 6-15 6 14V0h16l-7-7-4-23z';
const TUNIC = 'M-13-62h26l-2 20 6 20q-17 6-34 0l6-20z';
const ARM = 'M8-61l13 12 9-4 3 7-14 6-13-10z';
const CLOAK = 'M-8-66Q-26-52-42-12l11-3 3 8 9-6 8 4L10-62z';
const BELT = 'M-11-43h22v5h-22z';

// prettier-ignore
const CHARACTERS = {
  knight: {
    head: helm, headBox: { x: -18, y: -93, size: 37 }, headColour: '#dde4ea',
    accent: { colour: GOLD, clip: 'inset(30% 0 42%)' },
    body: {
      '#b5302a': CLOAK + 'M2-90q-6-16-22-7-9 6-13 17 12-2 17-8z',
      '#aab6c4': LEGS + ARM,
      [KNIGHT_LIVERY]: TUNIC,
      '#6b4423': BELT,
      '#f4f7fa': 'M30-57l7-35 5-7 2 8-8 35z',
      [GOLD]: 'M23-60l19 4-1 4-19-4zM-25-59q14-5 28 0 1 24-14 33-15-9-14-33z' + oval(31, -49, 4.5),
      [livery('#1d4796')]: 'M-22-57q11-3 22 0 0 19-11 27-11-8-11-27z',
      'var(--pale)': 'M-13-58h4v8h8v4h-8v14h-4v-14h-8v-4h8z',
      none: 'M-14-15l9 2M7-14l8-2M1-38v17M8-36l3 13M33-58l7-32',
    },
  },
  assassin: {
    head: cowl, headBox: { x: -18, y: -95, size: 42 }, headColour: ASSASSIN_LIVERY,
    behind: { '#ffe9a8': oval(3, -75, 9, 7) },
    body: {
      [shaded(ASSASSIN_LIVERY)]: CLOAK,
      '#3b3648': LEGS + ARM,
      [ASSASSIN_LIVERY]: TUNIC,
      '#c8372d': BELT + 'M-10-62q-14-8-32-5l7 4-8 6q18-5 30 1 14 7 27-1l-2-6z',
      '#4a4458': 'M-12-57l-11 14 9 10 5-5-5-6 7-8z',
      '#eef3f7': 'M33-54q10-7 13-22 5 16-9 26zM-9-36q13 5 25 1-10 11-27 4z',
      [GOLD]: 'M29-57l11 10-2 2-11-10zM-2-44h6v7h-6z',
      '#f2c9a0': oval(30, -48, 4) + oval(-12, -35, 4),
    },
  },
  wizard: {
    head: wizard, headBox: { x: -25, y: -101, size: 50 },
    headColour: '#fbf7ec',
    accent: { colour: WIZARD_LIVERY, clip: 'inset(0 0 60%)' },
    behind: { '#f2c9a0': oval(0, -74, 12, 10) },
    body: {
      [shaded(WIZARD_LIVERY)]: CLOAK,
      '#7a4f28': 'M32 0l1-80-6-9 3-2 5 7 5-7 3 2-6 9-1 80z',
      [WIZARD_LIVERY]: 'M-13-62h26l13 9h6l-3 20-16-9 8 40q-22 5-44 0l9-36-9-2z',
      [GOLD]: 'M-22-8q21 5 42 0l1 6q-22 5-44 0z' + star(-8, -20, 6) + star(8, -27, 5),
      '#fbf7ec': 'M-10-60h20Q10-44 1-33q-11-11-11-27z',
      '#f2c9a0': oval(34, -50, 4),
      '#8ff0ff': oval(35, -92, 6),
      '#fff': star(35, -92, 4),
    },
  },
  goblin: {
    head: goblin, headBox: { x: -27, y: -94, size: 58 }, headColour: '#8dbb3c',
    behind: { '#ffec9e': oval(2, -61, 16, 12), '#d98a6a': 'M-24-84l12 18-9-2zM28-84l-12 18 9-2z' },
    body: {
      '#7ba832': 'M-10-22l-8 11 3 6-7 5h17l-4-10 9-7 8 7-2 10h19l-8-5 2-8-7-9zM9-47l12 10 9-3 2 6-13 4-12-9zM-10-47l-14 13 3 12 7-2-3-8 10-7z',
      '#94592c': 'M-12-49h25l4 32-7-4-4 6-6-5-6 5-4-6-7 4z',
      '#d6d6cc': 'M33-60l-6-6 8-1zM38-73l3-8 4 8zM46-66l5 3-7 4z',
      '#6b4423': 'M26-27l8-40q7-12 13 1L30-26zM-14-32h29v4h-29z',
      '#8dbb3c': oval(30, -37, 4.5),
      [GOLD]: oval(1, -30, 3.5),
    },
  },
  skeleton: {
    head: skull, headBox: { x: -16, y: -97, size: 35 }, headColour: '#f6eed6',
    behind: { [OUTLINE_COLOUR]: oval(1.5, -79, 13, 11), '#ff5a36': oval(-6, -79, 2.5) + oval(9, -79, 2.5) },
    body: {
      '#4f5d58': CLOAK,
      '#e6dbba': 'M-2-64h4v30h-4zM-9-32l-6 15-1 13-5 4h11l-2-4 1-12 6-14zM9-32l6 15-2 13 9 4H9l2-16-6-14zM11-60l10 13 9-4 1 4-11 5-12-15z',
      '#f6eed6': 'M-14-60q14-4 28 0v4q-14-4-28 0zM-13-53q13-4 26 0l-1 4q-12-4-24 0zM-10-46q10-4 20 0l-1 4q-9-3-18 0zM-11-37q11 4 22 0L5-27H-5z' + oval(-13, -16, 3) + oval(13, -16, 3),
      '#b9a58e': 'M30-55q6-18 3-39 14 14 8 26l-3 1 2 3-4 10z',
      '#8a5a2e': 'M24-57l17 3-1 3-17-3z' + oval(-21, -43, 12),
      '#9aa3a8': oval(-21, -43, 4) + oval(31, -48, 3.5),
    },
  },
  vampire: {
    head: vampire, headBox: { x: -21, y: -100, size: 43 },
    headColour: '#e4e0f0',
    accent: { colour: '#c22a38', clip: 'polygon(0 66%,22% 66%,34% 100%,66% 100%,78% 66%,100% 66%,100% 100%,0 100%)' },
    behind: { '#241a30': oval(0.5, -88, 13, 11), '#ff4a3d': oval(0.5, -78, 10, 4) },
    body: {
      '#241a30': 'M0-62Q-26-58-45-76q-7 34 3 70 8-9 15 2 9-8 27-4 18-4 27 4 7-11 15-2 10-36 3-70Q26-58 0-62z',
      '#a81e30': 'M0-58Q-26-54-42-68q-4 28 2 54 8-5 14 2 26-8 52 0 6-7 14-2 6-26 2-54Q26-54 0-58z',
      '#352a48': 'M-12-61l-27-6 17 14 12 2 2 46-7 5h13l2-28 2 28h13l-7-5 2-46 12-2 17-14-27 6z',
      '#fbf7ec': 'M-7-60H7L0-36z' + oval(-41, -68, 3.5) + oval(41, -68, 3.5),
      [GOLD]: oval(0, -51, 3),
      none: 'M-36-58l9 44M36-58l-9 44',
    },
  },
  dragon: {
    head: dragon, headBox: { x: 2, y: -92, size: 49 }, headColour: '#dc4128',
    accent: { colour: '#f0c75e', clip: 'polygon(0 0,70% 0,30% 30%,0 50%)' },
    behind: { '#ffe27a': oval(34, -69, 9, 8) },
    body: {
      '#e88a3a': 'M-2-38L-12-97Q-38-92-50-62q11-5 15 6 9-4 12 7 8-2 9 11z',
      '#8f1f1c': 'M2-38L-9-92l5-8-9 2Q-38-94-50-62q14-27 36-31L-4-38zM12-20l14 13 10 7H18L4-14z',
      '#f0c75e': 'M-44-30l-5-16 13 9zM-28-24l-4-11 10 2-1-10 10 4 4-8 7 8z',
      '#c8321f': 'M6-50Q-22-42-26-18q-16 2-15-17l-3-1Q-54-4-22-6L8-6q24-10 18-40z',
      '#f3cd72': 'M16-46h10Q32-16 8-6H-2q22-12 18-40z',
      '#dc4128': 'M-6-30q-18 2-13 19l-3 11H4l-4-5-8-2q16-14 2-23zM8-36l15 7 11-5 7 5-6-1 3 6-6-3-10 4-16-7z',
      none: 'M-13-93l-22 37M-13-93l-10 44M17-39h10M13-19l9 3M8-13l8 3M-8-38q3 3 5 0M-16-32q3 3 5 0',
    },
  },
} satisfies Record<string, Character>;

export type CharacterKind = keyof typeof CHARACTERS;

/** A hero or a monster within a larger picture, standing on (0, 0). */
export function character(kind: CharacterKind): SVGTemplateResult {
  const { body, behind = {}, head, headBox, headColour, accent }: Character = CHARACTERS[kind];
  return outlined(
    svg`${paint(body)}${paint(behind)}<g transform="translate(${headBox.x} ${headBox.y}) scale(${headBox.size / 512})">
      <path d=${head} .style=${`fill:${headColour}`} stroke-width="26" paint-order="stroke"></path>
      ${accent ? svg`<path d=${head} stroke="none" .style=${`fill:${accent.colour};clip-path:${accent.clip}`}></path>` : nothing}
    </g>`,
    1.1,
  );
}

/** A square portrait, as large as CSS makes `.figure`. */
export const portrait = (kind: CharacterKind): TemplateResult =>
  html`<svg class="figure" viewBox="-53 -103 106 106" aria-hidden="true">${character(kind)}</svg>`;
