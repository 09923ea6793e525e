import { sturdiness } from './flow.ts';
import type { Front } from './front.ts';
import { distance, middle, placeOf } from './ground.ts';
import { MOST } from './kinds.ts';
import { countKill, settleQuest } from './quests.ts';
import { fighterStats, isHero, levelOf, share } from './stats.ts';
import type { Building, Enemy, Fighter, Source } from './types.ts';

/** The sort of damage decides which of armour, shield and resistance lessen it. None lessens `pure`. */
export type Sort = 'blow' | 'arrow' | 'magic' | 'pure';

const reduced = (damage: number, guard: number) => Math.ceil((damage * (100 - guard)) / 100);

export function hurt(front: Front, enemy: Enemy, damage: number, sort: Sort, source: Source) {
  if (!enemy.hp || front.guarded.has(enemy.id)) return;
  const { enemies, onslaught } = front.state.numbers;
  const { armour, resist, shield } = enemies[enemy.kind];
  const landed = onslaught && enemy.ward && source === 'tower' ? reduced(damage, onslaught.stops) : damage;
  const through = reduced(landed, sort === 'pure' ? 0 : sort === 'magic' ? resist : armour);
  enemy.hp = Math.max(0, enemy.hp - reduced(through, sort === 'arrow' ? shield : 0));
  if (!enemy.hp) reward(front, enemy, source);
}

function reward(front: Front, enemy: Enemy, source: Source) {
  const { field, realms, state } = front;
  const { numbers } = state;
  const { bounty } = numbers.enemies[enemy.kind];
  const gold = Math.ceil(bounty / realms.length);
  const record = field.history.at(-1)!;
  record.slain++;
  record.earned += gold;
  field.score += bounty;
  front.emit({ type: 'slain', kind: enemy.kind, gold, ...placeOf(enemy) });
  for (const [seat, kingdom] of realms) {
    kingdom.gold += gold;
    for (const hero of kingdom.army) {
      if (!hero.hp || !isHero(hero)) continue;
      if (source !== 'power' && distance(hero, enemy) > numbers.heroes.sight) continue;
      const { kind } = hero;
      const { experience } = kingdom;
      const before = levelOf(numbers, experience[kind]);
      experience[kind] = Math.min(MOST.experience, experience[kind] + bounty);
      const level = levelOf(numbers, experience[kind]);
      if (level === before) continue;
      hero.hp = hero.maxHp = fighterStats(numbers, kingdom, kind).hp;
      front.emit({ type: 'levelled', kind, level, seat, ...placeOf(hero) });
    }
  }
  countKill(front, source);
}

export function wound(front: Front, fighter: Fighter, damage: number) {
  const { kind } = fighter;
  const { fighters, heroes } = front.state.numbers;
  if (!fighter.hp) return;
  fighter.hp = Math.max(0, fighter.hp - reduced(damage, fighters[kind].armour));
  if (fighter.hp) return;
  const [seat, kingdom] = front.realms.find(([, { army }]) => army.includes(fighter))!;
  front.emit({ type: 'fell', kind, seat, ...placeOf(fighter) });
  if (isHero(fighter))
    Object.assign(fighter, { reload: heroes.rebirth, foe: 0, dx: 0, dy: 0, fighting: false });
  else {
    kingdom.army = kingdom.army.filter((other) => other !== fighter);
    settleQuest(front, 'noLosses', false);
  }
}

export function batter(front: Front, building: Building, damage: number) {
  const { hp, kind, seat } = building;
  building.hp = Math.max(0, hp - damage);
  if (sturdiness(building.hp) !== sturdiness(hp)) front.weakened();
  if (building.hp) return;
  front.field.buildings = front.field.buildings.filter((other) => other !== building);
  front.rebuilt();
  front.emit({ type: 'razed', kind, seat, ...middle(building) });
}

/** Enemies' blows grow half as fast as their health. */
export const mightOf = ({ strength }: Enemy, damage: number) =>
  share(damage, 50 + Math.floor(strength / 2)) || 1;
