import type { Front } from './front.ts';
import { cellOf, indexAt, isWalkable, middle, placeOf } from './ground.ts';
import { MOST, type EnemyKind } from './kinds.ts';
import type { EnemyStats } from './statistics.ts';
import { isTower } from './stats.ts';
import type { Building, Enemy, Fighter } from './types.ts';
import type { Point } from './view.ts';
import { spawn } from './waves.ts';
import { batter, mightOf, wound } from './wounds.ts';

/** Turns that a breath is seen for. */
const BREATH_TURNS = 6;

/** Fighters first, then buildings. */
const victimsNear = (front: Front, point: Point, radius: number) => [
  ...front.defenders(point, radius),
  ...front.buildingsNear(point, radius),
];

function maul(front: Front, victim: Fighter | Building, damage: number) {
  if ('seat' in victim) batter(front, victim, damage);
  else wound(front, victim, damage);
}

/** Scorches what a flyer passes. */
export function breathe(front: Front, enemy: Enemy, { reach, count, damage, reload }: EnemyStats) {
  const { turn } = front.state;
  const { shots } = front.field;
  enemy.reload = reload;
  for (const victim of victimsNear(front, enemy, reach).slice(0, count)) {
    const path = [placeOf(enemy), 'seat' in victim ? middle(victim) : placeOf(victim)];
    const harmless = { target: 0, damage: 0, radius: 0, air: false, source: 'tower' } as const;
    // A breath is only for show, so a crowded sky can do without it.
    if (shots.length < MOST.shots / 2)
      shots.push({ kind: 'breath', path, fired: turn, lands: turn + BREATH_TURNS, ...harmless });
    maul(front, victim, mightOf(enemy, damage));
  }
}

function raise(front: Front, enemy: Enemy, { count }: EnemyStats, master = 0) {
  const grave = middle(cellOf(enemy));
  for (let left = count; left; left--) spawn(front, 'skeleton', grave, enemy.strength, master);
  front.emit({ type: 'raised', ...grave });
}

/** Each returns false if it must wait for a better moment. */
export const TRICKS: Partial<
  Record<EnemyKind, (front: Front, enemy: Enemy, stats: EnemyStats) => boolean | void>
> = {
  necromancer: raise,

  lich: (front, enemy, stats) => raise(front, enemy, stats, enemy.id),

  ogre(front, enemy, { radius, lasts, force, damage }) {
    for (const building of front.buildingsNear(enemy, radius)) {
      if (isTower(building)) building.stun = lasts;
      else if (building.kind === 'wall' || building.kind === 'gate')
        batter(front, building, mightOf(enemy, force));
    }
    for (const fighter of front.defenders(enemy, radius))
      wound(front, fighter, mightOf(enemy, Math.floor(damage / 2)));
  },

  wyrm(front, enemy, { radius, lasts, force }) {
    const { map } = front.state;
    const { x, y } = cellOf(enemy);
    if (enemy.flying && (front.plots.has(indexAt(map, enemy)) || !isWalkable(map[y][x]))) return false;
    enemy.flying = !enemy.flying;
    if (enemy.flying) return;
    enemy.trick = lasts;
    for (const victim of victimsNear(front, enemy, radius)) maul(front, victim, mightOf(enemy, force));
  },
};
