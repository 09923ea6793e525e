import type { Blow, Round } from '../../rules/types.ts';
import type { EFFECTS } from './effects.ts';

export type Side = Blow['by'];

/** One moment of a round. It moves a fighter, unless it has an effect or words to show on it. */
export interface Cue {
  on: Side;
  /** Keyframes in stage.css, without their prefix. */
  motion: string;
  beat: number;
  effect?: keyof typeof EFFECTS;
  /** A signed amount, or the key of a string. */
  words?: number | string;
  loud?: boolean;
}

function cuesOfBlow({ by, type, move, amount, twist }: Blow, beat: number, magic: boolean): Cue[] {
  const foe = by === 'hero' ? 'enemy' : 'hero';
  const cue = (on: Side, motion: string, wait = 0, more?: Partial<Cue>): Cue => ({
    on,
    motion,
    beat: beat + wait,
    ...more,
  });
  const spell = magic && by === 'hero';
  const attack =
    move === 'breath'
      ? [cue(by, 'rear'), cue(by, 'burst', 0, { effect: 'fire' })]
      : [cue(by, spell ? 'rear' : 'lunge')];
  const loud = twist === 'critical' || twist === 'doubled';
  const gain = amount ? [cue(by, 'float', 0, { words: amount })] : [];
  switch (type) {
    case 'hit':
      return [
        ...attack,
        cue(foe, 'reel', 0.4),
        cue(foe, 'burst', 0.4, { effect: spell ? 'spell' : loud || move !== 'light' ? 'critical' : 'blow' }),
        cue(foe, 'float', 0.4, { words: -amount, loud }),
      ];
    case 'miss':
      return [...attack, cue(foe, 'dodge', 0.1), cue(foe, 'float', 0.4, { words: 'art.miss' })];
    case 'heal':
      return [cue(by, 'float', 0, { effect: 'healing' }), ...gain];
    case 'drain':
      return [cue(by, 'stream', 0, { effect: 'blood' }), ...gain];
    case 'guard':
      return [cue(by, 'rear')];
    case 'vanish':
      return [cue(by, 'burst', 0, { effect: 'smoke' })];
    case 'stunned':
      return [
        cue(by, 'reel'),
        cue(by, 'float', 0, { effect: 'stars' }),
        cue(by, 'float', 0.5, { words: 'art.stunned' }),
      ];
    case 'rise':
      return [cue(by, 'rise'), cue(by, 'float', 1, { words: 'art.rises' })];
    case 'fall':
      return [cue(by, 'fall')];
  }
}

/** A round, a beat to each blow. */
export function cuesOf({ blows, action, key }: Round, wizard: boolean): Cue[] {
  const cues = blows.flatMap((blow, beat) => cuesOfBlow(blow, beat, wizard && action === 'special'));
  return key ? [...cues, { on: 'enemy', motion: 'prize', beat: blows.length - 0.5, effect: 'key' }] : cues;
}
