import type { Blow, QuestSnapshot } from '../../rules/types.ts';
import type { EFFECTS } from './effects.ts';

export type Side = Blow['by'];

/** One animation of a round. It moves a fighter, unless it has an effect or a caption to show on that fighter. */
export interface Cue {
  on: Side;
  /** Keyframes in battle.css, without their prefix. */
  motion: string;
  /** When it starts. Each blow of a round takes one beat. */
  beat: number;
  effect?: keyof typeof EFFECTS;
  /** A signed amount, or the key of a string. */
  caption?: number | string;
  emphasized?: boolean;
}

function cuesOfBlow({ by, type, move, amount, twist }: Blow, beat: number, isSpell: boolean): Cue[] {
  const foe = by === 'hero' ? 'enemy' : 'hero';
  const cue = (on: Side, motion: string, delay = 0, extras?: Partial<Cue>): Cue => ({
    on,
    motion,
    beat: beat + delay,
    ...extras,
  });
  const attack =
    move === 'breath'
      ? [cue(by, 'rear'), cue(by, 'burst', 0, { effect: 'fire' })]
      : [cue(by, isSpell ? 'rear' : 'lunge')];
  const gain = amount ? [cue(by, 'float', 0, { caption: amount })] : [];
  switch (type) {
    case 'hit': {
      const emphasized = twist === 'critical' || twist === 'doubled';
      const impact = emphasized || move !== 'light' ? 'critical' : 'blow';
      return [
        ...attack,
        cue(foe, 'reel', 0.4),
        cue(foe, 'burst', 0.4, { effect: isSpell ? 'spell' : impact }),
        cue(foe, 'float', 0.4, { caption: -amount, emphasized }),
      ];
    }
    case 'miss':
      return [...attack, cue(foe, 'dodge', 0.1), cue(foe, 'float', 0.4, { caption: 'art.miss' })];
    case 'heal':
      return [cue(by, 'float', 0, { effect: 'healing' }), ...gain];
    case 'drain':
      return [cue(by, 'stream', 0, { effect: 'blood' }), ...gain];
    case 'guard':
      return [cue(by, 'rear'), cue(by, 'hold', 0, { effect: 'shield' })];
    case 'vanish':
      return [cue(by, 'fade'), cue(by, 'burst', 0, { effect: 'smoke' })];
    case 'stunned':
      return [
        cue(by, 'reel'),
        cue(by, 'float', 0, { effect: 'stars' }),
        cue(by, 'float', 0.5, { caption: 'art.stunned' }),
      ];
    case 'rise':
      return [cue(by, 'rise'), cue(by, 'float', 1, { caption: 'art.rises' })];
    case 'fall':
      return [cue(by, 'fall')];
  }
}

/** The animations that lead to a snapshot: its last round or, if it has none, the enemy's arrival or challenge. */
export function cuesOf({ lastRound, hero, phase, location }: QuestSnapshot): Cue[] {
  if (!lastRound) {
    const alreadyThere = phase === 'combat' && location !== 'castle';
    return [{ on: 'enemy', motion: alreadyThere ? 'rear' : 'enter', beat: 0 }];
  }
  const { blows, action, key } = lastRound;
  const heroCasts = hero.kind === 'wizard' && action === 'special';
  const cues = blows.flatMap((blow, beat) => cuesOfBlow(blow, beat, heroCasts && blow.by === 'hero'));
  if (key) cues.push({ on: 'enemy', motion: 'prize', beat: blows.length - 0.5, effect: 'key' });
  return cues;
}
