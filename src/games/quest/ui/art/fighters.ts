import { nothing, svg, type SVGTemplateResult } from 'lit';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import { brightTrimOr } from '../../../../ui/tint.ts';
import type { QuestSnapshot } from '../../rules/types.ts';
import { character, type CharacterKind } from './characters.ts';
import type { Cue, Side } from './cues.ts';
import { EFFECTS } from './effects.ts';
import { fill, outlined, oval } from './shapes.ts';

const DRAGON_SCALE = 1.3;
const CHEST_Y = -52;
const DRAGON_MOUTH = { forward: 56, y: -80 };
/** The hero faces right, and the enemy left. */
const FACING = { hero: 1, enemy: -1 };

/** Wraps content in a cue's animation. What is `passing` shows only while that plays. */
const animated = ({ motion, beat }: Cue, content: unknown, { passing = false } = {}): SVGTemplateResult =>
  svg`<g class="cue quest-${motion} ${passing ? 'passing' : ''}" .style=${`--cue:quest-${motion};--beat:${beat}`}>${content}</g>`;

/** Moves content, drawn as if its foe were to the right, to where one side stands. */
const onSide = (side: Side, offset: number, y: number, content: unknown): SVGTemplateResult =>
  svg`<g transform="scale(${FACING[side]} 1) translate(${-offset} ${y})">${content}</g>`;

const movesOf = (cues: Cue[], side: Side): Cue[] =>
  cues.filter(({ on, effect, caption }) => on === side && !effect && caption === undefined);

function fighter(
  side: Side,
  offset: number,
  kind: CharacterKind,
  moves: Cue[],
  className = '',
): SVGTemplateResult {
  const body = svg`<g class="fighter" transform="scale(${kind === 'dragon' ? DRAGON_SCALE : 1})">${character(kind)}</g>`;
  const moving = moves.reduce((inner, cue) => animated(cue, inner), body);
  return onSide(side, offset, 0, svg`<g class=${className}>${moving}</g>`);
}

function currentFighter(snapshot: QuestSnapshot, cues: Cue[], side: Side, offset: number): SVGTemplateResult {
  const { kind, hp } = snapshot[side];
  const moves = movesOf(cues, side);
  const alreadyFallen = hp <= 0 && !moves.some(({ motion }) => motion === 'fall');
  return fighter(side, offset, kind, moves, alreadyFallen ? 'fallen' : '');
}

/** After a win the snapshot already holds the next monster, which waits for the beaten one to go. */
function monsters(snapshot: QuestSnapshot, cues: Cue[], offset: number): SVGTemplateResult[] {
  const { enemy, lastRound } = snapshot;
  const justBeaten = lastRound?.result === 'won' && enemy.hp > 0 && cues.length > 0;
  if (!justBeaten) return [currentFighter(snapshot, cues, 'enemy', offset)];
  const exit = movesOf(cues, 'enemy').map((cue) =>
    cue.motion === 'fall' ? { ...cue, motion: 'perish' } : cue,
  );
  const entrance: Cue = { on: 'enemy', motion: 'enter', beat: lastRound.blows.length + 0.5 };
  return [fighter('enemy', offset, lastRound.enemy, exit), fighter('enemy', offset, enemy.kind, [entrance])];
}

function effectOf(cue: Cue, offset: number): SVGTemplateResult | typeof nothing {
  if (!cue.effect) return nothing;
  const picture = animated(cue, outlined(EFFECTS[cue.effect]()), { passing: true });
  return cue.effect === 'fire'
    ? onSide(cue.on, offset - DRAGON_MOUTH.forward, DRAGON_MOUTH.y, picture)
    : onSide(cue.on, offset, CHEST_Y, picture);
}

function captionOf(cue: Cue, offset: number, tag: TagContext): SVGTemplateResult | typeof nothing {
  const { on, caption, emphasized } = cue;
  if (caption === undefined) return nothing;
  const show = (text: string, { forward = 0, y = -58, colour = 'var(--pale)', size = 22 }) =>
    animated(
      cue,
      svg`<text x=${(forward - offset) * FACING[on]} y=${y} .style=${`fill:${colour}`} font-size=${size}>${text}</text>`,
      { passing: true },
    );
  if (typeof caption === 'string') return show(tag.t(caption), { size: 15 });
  const amount = tag.number(Math.abs(caption));
  // Gains rise beside losses, since one round may bring both.
  if (caption > 0) return show(`+${amount}`, { forward: 28, colour: '#b6f58c' });
  if (emphasized) return show(`−${amount}!`, { y: -80, colour: brightTrimOr('#ffd23e'), size: 30 });
  return show(`−${amount}`, { y: -80 });
}

/** Hero and monster, `offset` to each side of the middle, with the cues playing on them. */
export function fighters(
  snapshot: QuestSnapshot,
  cues: Cue[],
  offset: number,
  tag: TagContext,
): SVGTemplateResult {
  const shadows = fill('#0004', oval(-offset, 0, 34, 5) + oval(offset, 0, 36, 5));
  return svg`<g .style=${`--reach:${2 * offset - 58}px`}>
    ${shadows} ${monsters(snapshot, cues, offset)} ${currentFighter(snapshot, cues, 'hero', offset)}
    ${cues.map((cue) => effectOf(cue, offset))} ${cues.map((cue) => captionOf(cue, offset, tag))}
  </g>`;
}
