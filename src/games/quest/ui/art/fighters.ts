import { svg, type SVGTemplateResult } from 'lit';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { QuestSnapshot } from '../../rules/types.ts';
import type { Cue, Side } from './cues.ts';
import { EFFECTS } from './effects.ts';
import { puppet, type Kind } from './figures.ts';
import { inked, oval, wash } from './ink.ts';

const DRAGON_SIZE = 1.3;

const play = ({ motion, beat }: Cue, content: unknown, passing = false) =>
  svg`<g class="cue quest-${motion} ${passing ? 'passing' : ''}" .style=${`--cue:quest-${motion};--beat:${beat}`}>${content}</g>`;

/** Hero and monster, `gap` to each side of the middle, acting out the cues. */
export function fighters(
  snapshot: QuestSnapshot,
  cues: Cue[],
  gap: number,
  tag: TagContext,
): SVGTemplateResult {
  const { hero, enemy, lastRound } = snapshot;
  const facing = (side: Side) => (side === 'hero' ? 1 : -1);
  // Each side is drawn as if its foe were to the right.
  const at = (side: Side, y: number, content: unknown, forward = 0) =>
    svg`<g transform="scale(${facing(side)} 1) translate(${forward - gap} ${y})">${content}</g>`;
  const motions = (side: Side) =>
    cues.filter((cue) => cue.on === side && !cue.effect && cue.words === undefined);

  function actor(side: Side, kind: Kind, moves: Cue[], state = '') {
    const body = svg`<g class="fighter" transform="scale(${kind === 'dragon' ? DRAGON_SIZE : 1})">${puppet(kind)}</g>`;
    return at(side, 0, svg`<g class=${state}>${moves.reduce((inner, cue) => play(cue, inner), body)}</g>`);
  }

  function standing(side: Side) {
    const { kind, hp, marks } = snapshot[side];
    const moves = motions(side);
    const lying = hp <= 0 && !moves.some(({ motion }) => motion === 'fall');
    return actor(side, kind, moves, lying ? 'fallen' : marks.includes('invisible') ? 'invisible' : '');
  }

  // After a win the snapshot already holds the next monster, which waits for the beaten one to go.
  const beaten = lastRound?.result === 'won' && enemy.hp > 0 && cues.length > 0;
  const monsters = beaten
    ? [
        actor(
          'enemy',
          lastRound.enemy,
          motions('enemy').map((cue) => (cue.motion === 'fall' ? { ...cue, motion: 'perish' } : cue)),
        ),
        actor('enemy', enemy.kind, [{ on: 'enemy', motion: 'enter', beat: lastRound.blows.length + 0.5 }]),
      ]
    : standing('enemy');

  function overlay(cue: Cue) {
    const { on, effect, words, loud } = cue;
    if (effect) {
      const picture = play(cue, inked(EFFECTS[effect]()), true);
      return effect === 'fire' ? at(on, -80, picture, 56) : at(on, -52, picture);
    }
    if (words === undefined) return;
    const counted = typeof words === 'number';
    const gain = counted && words > 0;
    const text = counted
      ? `${gain ? '+' : '−'}${tag.number(Math.abs(words))}${loud ? '!' : ''}`
      : tag.t(words);
    const colour = gain ? '#b6f58c' : loud ? '#ffd23e' : '#fff8e6';
    // Gains rise beside losses, since one round may bring both.
    const [x, y] = [(gain ? 28 - gap : -gap) * facing(on), counted && !gain ? -80 : -58];
    return play(
      cue,
      svg`<text x=${x} y=${y} fill=${colour} font-size=${loud ? 30 : counted ? 22 : 15}>${text}</text>`,
      true,
    );
  }

  return svg`<g .style=${`--reach:${2 * gap - 58}px`}>
    ${wash('#0004', oval(-gap, 0, 34, 5) + oval(gap, 0, 36, 5))}
    ${monsters}${standing('hero')}
    ${hero.marks.includes('defending') && hero.hp > 0 ? at('hero', -52, inked(EFFECTS.shield())) : ''}
    ${cues.filter(({ effect }) => effect).map(overlay)}${cues.filter(({ effect }) => !effect).map(overlay)}
  </g>`;
}
