import { resumeRandom } from '../../../engine/random.ts';
import type { Front } from './front.ts';
import { middle, placeOf } from './ground.ts';
import { BOSSES, FLIERS, isOneOf, MOST, RAIDERS, type EnemyKind } from './kinds.ts';
import { raised, share } from './stats.ts';
import type { Enemy, Wave } from './types.ts';
import type { Point } from './view.ts';

/** Endless's crowds stop growing after this many laps; their strength does not. */
const CROWDED_LAP = 8;
/** Strength stops growing at this lap, long after even the slowest growth has beaten any defence. */
const LAST_LAP = 1000;
/** The furthest that an enemy walks from the middle of a cell, in units. */
const LANE = 240;

/**
 * A field's present wave or, with `ahead`, its next: as strong as the difficulty, endless's laps and the other
 * seats make it. However many attackers a rival has sent, they come in over the same time.
 */
export function waveOf({ state, field, realms, entries }: Front, ahead: 0 | 1 = 0): Wave | undefined {
  const { waves, numbers, difficulty, mission, fields } = state;
  const { allies, duel } = numbers;
  const number = state.wave + ahead;
  const partners = realms.length - 1;
  const lap = Math.floor((number - 1) / waves.length);
  if (lap && mission !== 'endless') return undefined;
  const wave = waves[(number - 1) % waves.length];
  let strength = share(wave.strength, numbers.difficulties[difficulty].strength) || 1;
  for (let left = Math.min(lap, LAST_LAP); left && strength < MOST.strength; left--)
    strength += share(strength, numbers.endless.strength) || 1;
  strength = raised(
    strength,
    partners * allies.strength + (fields[1] ? number * duel.strength - duel.mercy : 0),
  );
  const more = Math.min(lap, CROWDED_LAP) * numbers.endless.count;
  const crowd = 100 + partners * allies.count;
  const groups = wave.groups.map((group) => ({
    ...group,
    count: share(raised(group.count, more), crowd),
    every: Math.ceil((group.every * 100) / crowd),
  }));
  RAIDERS.forEach((kind) => {
    const count = field.raids[ahead][kind];
    const entry = number % entries.length;
    if (count) groups.push({ kind, count, entry, at: duel.at, every: Math.ceil(duel.lasts / count) });
  });
  return { strength: Math.min(strength, MOST.strength), groups };
}

/** How many of a group are in once a wave has run for some turns. */
const arrived = ({ count, at, every }: Wave['groups'][number], clock: number) =>
  clock <= at ? 0 : Math.min(count, Math.ceil((clock - at) / every));

export const stillComing = ({ groups }: Wave, clock: number) =>
  groups.reduce((sum, group) => sum + group.count - arrived(group, clock), 0);

export const lastArrival = ({ groups }: Wave) =>
  Math.max(...groups.map(({ count, at, every }) => at + count * every));

export function spawn(front: Front, kind: EnemyKind, at: Point, strength: number, master = 0) {
  const { state, field } = front;
  if (field.enemies.length >= MOST.enemies) return;
  const { hp, period, charges } = state.numbers.enemies[kind];
  const boss = isOneOf(BOSSES, kind);
  const random = resumeRandom(field.random);
  const stray = () => (boss ? 0 : random.int(-LANE, LANE));
  const lane = { x: stray(), y: stray() };
  field.random = random.state();
  const maxHp = share(hp, strength) || 1;
  const enemy: Enemy = {
    id: ++state.lastId,
    kind,
    x: at.x + lane.x,
    y: at.y + lane.y,
    hp: maxHp,
    maxHp,
    dx: 0,
    dy: 0,
    fighting: false,
    strength,
    lane,
    flying: isOneOf(FLIERS, kind),
    reload: 0,
    slow: 0,
    burn: 0,
    poison: 0,
    heat: 0,
    venom: 0,
    // The lich comes with its guard.
    trick: kind === 'lich' ? 0 : period,
    charges,
    master,
  };
  const { onslaught } = state.numbers;
  if (onslaught && !enemy.flying)
    Object.assign(enemy, { ward: share(maxHp, onslaught.ward), charging: true });
  field.enemies.push(enemy);
  if (boss) front.emit({ type: 'boss', kind, radius: 0, ...placeOf(enemy) });
}

export function bringIn(front: Front, { groups, strength }: Wave) {
  const { clock } = front.state;
  for (const group of groups) {
    const room = MOST.enemies - front.field.enemies.length;
    for (let due = Math.min(room, arrived(group, clock) - arrived(group, clock - 1)); due > 0; due--)
      spawn(front, group.kind, middle(front.entries[group.entry]), strength);
  }
}
