import type { Front } from './front.ts';
import { minBy, cellAt, distance, indexAt, middle, placeOf } from './ground.ts';
import { CELL, MOST, PULSE, type TowerKind } from './kinds.ts';
import type { Arms } from './statistics.ts';
import { isTower, share, towerArms } from './stats.ts';
import type { Enemy, Shot, Source } from './types.ts';
import type { Point, ShotKind } from './view.ts';
import { hurt, type Sort } from './wounds.ts';

const SORTS: Partial<Record<ShotKind, Sort>> = { archery: 'arrow', poison: 'arrow', magic: 'magic' };

/** Longer than any way. Added to a target's rank, it puts that target after all others. */
export const FAR = 1e7;

/** Lowest for the enemy most worth a shot: the one nearest the castle that it can harm. */
export function urgency(front: Front, enemy: Enemy): number {
  const { map } = front.state;
  const { next, steps } = front.invasion;
  const ahead = enemy.flying ? -1 : next[indexAt(map, enemy)];
  const way =
    ahead < 0
      ? distance(enemy, middle(front.castle))
      : steps[ahead] * CELL + distance(enemy, middle(cellAt(map, ahead)));
  return way + (front.guarded.has(enemy.id) ? 2 * FAR : 0);
}

export function shoot(front: Front, kind: TowerKind, from: Point, enemy: Enemy, arms: Arms, source: Source) {
  const { turn, numbers } = front.state;
  const { flight, radius, air } = arms;
  const path = [placeOf(from), placeOf(enemy)];
  const shot = {
    kind,
    path,
    fired: turn,
    lands: turn + flight,
    target: 0,
    damage: arms.damage,
    radius,
    air,
    source,
  };
  // Only a scenario's numbers can put more shots in the air than a save holds.
  if (front.field.shots.length >= MOST.shots) return;
  front.field.shots.push(shot);
  if (kind === 'catapult') {
    // A stone cannot follow, so it is thrown to where its target is heading.
    path[1] = { x: enemy.x + enemy.dx * flight, y: enemy.y + enemy.dy * flight };
  } else if (kind === 'lightning') {
    const struck: Enemy[] = [];
    let { damage } = arms;
    for (let next: Enemy | undefined = enemy; next && struck.length <= numbers.effects.leaps;) {
      const last: Enemy = next;
      struck.push(last);
      path[struck.length] = placeOf(last);
      hurt(front, last, damage, 'magic', source);
      damage = share(damage, numbers.effects.fade);
      next = minBy(front.near(last, radius, air), (it) =>
        struck.includes(it) ? Infinity : distance(it, last),
      );
    }
    shot.damage = shot.radius = 0;
  } else shot.target = enemy.id;
}

export function fireTowers(front: Front) {
  const { numbers, kingdoms } = front.state;
  for (const tower of front.field.buildings) {
    if (tower.stun) {
      tower.stun--;
      continue;
    }
    if (tower.reload) tower.reload--;
    if (!tower.reload && isTower(tower)) {
      const { kind } = tower;
      const from = middle(tower);
      const target = minBy(
        front.near(from, front.ranges.get(tower)!, numbers.towers[kind].air),
        // Poison does not add up, so it goes to those who have none yet.
        (enemy) => urgency(front, enemy) + (kind === 'poison' && enemy.poison > PULSE ? FAR : 0),
      );
      if (!target) continue;
      const arms = towerArms(numbers, kingdoms[tower.seat].bonus, tower);
      tower.reload = arms.reload;
      shoot(front, kind, from, target, arms, 'tower');
    }
  }
}

function strike(front: Front, { kind, damage, source }: Shot, enemy: Enemy) {
  const { effects } = front.state.numbers;
  hurt(front, enemy, damage, SORTS[kind] ?? 'blow', source);
  if (front.guarded.has(enemy.id)) return;
  if (kind === 'magic') enemy.slow = effects.slowLasts;
  if (kind === 'cannon') {
    enemy.heat = Math.max(enemy.burn && enemy.heat, share(damage, effects.burn));
    enemy.burn = effects.burnLasts;
  }
  if (kind === 'poison') {
    enemy.venom = Math.max(enemy.poison && enemy.venom, share(damage, effects.poison));
    enemy.poison = effects.poisonLasts;
  }
}

export function landShots(front: Front) {
  front.field.shots = front.field.shots.filter((shot) => {
    const { kind, path, radius } = shot;
    const target = front.enemy(shot.target);
    if (target) path[1] = placeOf(target);
    if (shot.lands > front.state.turn) return true;
    front.emit({ type: 'hit', kind, radius, ...path[1] });
    const struck = radius ? front.near(path[1], radius, shot.air) : target ? [target] : [];
    for (const enemy of struck) strike(front, shot, enemy);
    return false;
  });
}
