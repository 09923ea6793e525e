import { BLOCKED } from './flow.ts';
import type { Front } from './front.ts';
import { minBy, cellAt, distance, indexAt, indexOf, isWalkable, middle, stepTowards } from './ground.ts';
import { CELL, type HeroKind, type SoldierKind, type TowerKind } from './kinds.ts';
import { FAR, shoot, urgency } from './shots.ts';
import { fighterStats, isHero } from './stats.ts';
import type { DefenseState, Enemy, Fighter, Kingdom } from './types.ts';
import type { Point } from './view.ts';
import { hurt } from './wounds.ts';

const MISSILES: Partial<Record<Fighter['kind'], TowerKind>> = {
  mage: 'magic',
  sorceress: 'magic',
  phoenix: 'cannon',
};

/** Places around the rally point, in the order in which they are filled, as offsets in a 5 by 5 grid. */
// prettier-ignore
const POSTS = [
  [-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [1, 1], [1, -1], [-1, 1],
  [-2, 0], [2, 0], [0, -2], [0, 2], [-1, 2], [1, -2], [-2, 1], [2, -1],
  [-1, -2], [1, 2], [-2, -1], [2, 1], [-2, -2], [2, 2], [2, -2], [-2, 2], [0, 0],
];
/** Units between two neighbouring posts. */
const POST_GAP = 330;

export function enlist(state: DefenseState, kingdom: Kingdom, kind: SoldierKind | HeroKind, at: Point) {
  const { hp } = fighterStats(state.numbers, kingdom, kind);
  const id = ++state.lastId;
  kingdom.army.push({ id, kind, ...at, hp, maxHp: hp, dx: 0, dy: 0, fighting: false, reload: 0, foe: 0 });
}

function isOpen(front: Front, point: Point) {
  const { map } = front.state;
  const ground = map[Math.floor(point.y / CELL)]?.[Math.floor(point.x / CELL)];
  return isWalkable(ground) && !front.bars(indexAt(map, point));
}

/** Where the fighter of a rank stands around a cell's middle. The ranks close up where there is no room. */
export function postOf(front: Front, centre: Point, rank: number): Point {
  const [column, row] = POSTS[rank % POSTS.length];
  const at = (gap: number) => ({ x: centre.x + column * gap, y: centre.y + row * gap });
  return isOpen(front, at(POST_GAP)) ? at(POST_GAP) : at(POST_GAP / 2);
}

/** Puts each army as near its rally point as it could walk. A building phase has no turns in which to walk. */
export function muster(front: Front) {
  const { map } = front.state;
  for (const [, kingdom] of front.realms) {
    const { next } = front.march(kingdom);
    let index = indexOf(map, front.castle);
    while (next[index] >= 0 && !front.bars(next[index])) index = next[index];
    kingdom.army.forEach((fighter, rank) =>
      Object.assign(fighter, postOf(front, middle(cellAt(map, index)), rank)),
    );
  }
}

/** Steps towards a goal, sliding along whatever is in the way. */
function walk(front: Front, fighter: Fighter, goal: Point, pace: number) {
  const { map } = front.state;
  const { x, y } = fighter;
  const shut = (point: Point) => indexAt(map, point) !== indexAt(map, { x, y }) && !isOpen(front, point);
  stepTowards(fighter, goal, pace);
  if (shut({ x: fighter.x, y })) Object.assign(fighter, { x, dx: 0 });
  if (shut(fighter)) Object.assign(fighter, { y, dy: 0 });
}

function chooseFoe(front: Front, kingdom: Kingdom, fighter: Fighter): Enemy | undefined {
  const { map, numbers } = front.state;
  const { range, flight, air } = numbers.fighters[fighter.kind];
  if (flight) return minBy(front.near(fighter, range, air), (enemy) => urgency(front, enemy));
  const { cost } = front.march(kingdom);
  const rally = middle(kingdom.rally);
  const own = cost[indexAt(map, fighter)];
  // An army that is walled off from its rally point still fights whoever comes within reach.
  const cutOff = own >= BLOCKED;
  const inLeash = (at: Point) => cost[indexAt(map, at)] <= numbers.leash * 2;
  if (!cutOff && !inLeash(fighter)) return undefined;
  const foes = cutOff
    ? front.near(fighter, range, air)
    : front.near(rally, numbers.leash, air).filter(inLeash);
  return minBy(foes, (enemy) =>
    front.holders.has(enemy)
      ? FAR + distance(enemy, fighter)
      : enemy.id === fighter.foe
        ? 0
        : distance(enemy, fighter),
  );
}

function fight(front: Front, kingdom: Kingdom, fighter: Fighter, rank: number) {
  const { map, numbers } = front.state;
  const { kind } = fighter;
  const { range, flight, pace } = numbers.fighters[kind];
  const foe = chooseFoe(front, kingdom, fighter);
  fighter.foe = foe?.id ?? 0;
  fighter.dx = fighter.dy = 0;
  fighter.fighting = !!foe && distance(foe, fighter) <= range;
  if (foe && fighter.fighting && !fighter.reload) {
    const arms = fighterStats(numbers, kingdom, kind);
    fighter.reload = arms.reload;
    if (foe.ward && !isHero(fighter)) foe.ward = Math.max(0, foe.ward - arms.damage);
    if (flight) shoot(front, MISSILES[kind] ?? 'archery', fighter, foe, arms, 'soldier');
    else hurt(front, foe, arms.damage, 'blow', 'soldier');
  }
  if (foe && !flight) {
    if (!front.holders.has(foe)) front.holders.set(foe, fighter);
    if (!fighter.fighting) walk(front, fighter, foe, pace);
    return;
  }
  const { next, steps } = front.march(kingdom);
  const here = indexAt(map, fighter);
  const post = postOf(front, middle(kingdom.rally), rank);
  const close = steps[here] < 2 || here === indexAt(map, post);
  walk(front, fighter, close ? post : middle(cellAt(map, next[here])), pace);
}

export function moveArmies(front: Front) {
  for (const [seat, kingdom] of front.realms) {
    kingdom.army.forEach((fighter, rank) => {
      const { kind, x, y } = fighter;
      if (fighter.reload) fighter.reload--;
      if (fighter.hp) fight(front, kingdom, fighter, rank);
      else if (kind === 'phoenix' && !fighter.reload) {
        fighter.hp = fighter.maxHp;
        front.emit({ type: 'recruited', kind, seat, x, y });
      }
    });
  }
}
