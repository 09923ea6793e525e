import type { Front } from './front.ts';
import { indexOf, placeOf } from './ground.ts';
import { ENEMIES, FLIERS, isOneOf, POWERS, type SoldierKind } from './kinds.ts';
import { questCount } from './quests.ts';
import { castersOf, incomeOf, isHero, isTower, levelOf, negated, periodOf } from './stats.ts';
import type { Wave } from './types.ts';
import type { BuildingView, DefenseSnapshot, HeroView, SoldierView } from './view.ts';
import { stillComing, waveOf } from './waves.ts';

function describeWave(front: Front, { groups }: Wave): DefenseSnapshot['nextWave'] {
  const enemies = ENEMIES.map((kind) => ({
    kind,
    count: groups.reduce((sum, group) => sum + (group.kind === kind ? group.count : 0), 0),
  }));
  const entriesOf = (...flying: boolean[]) =>
    front.entries.filter((_, index) =>
      groups.some(({ entry, kind }) => entry === index && flying.includes(isOneOf(FLIERS, kind))),
    );
  return {
    enemies: enemies.filter(({ count }) => count),
    entries: entriesOf(false, true),
    walkers: entriesOf(false),
    fliers: entriesOf(true),
  };
}

function armies({ realms, state: { numbers } }: Front) {
  const soldiers: SoldierView[] = [];
  const heroes: HeroView[] = [];
  for (const [seat, kingdom] of realms) {
    for (const { reload, foe, ...fighter } of kingdom.army) {
      if (isHero(fighter)) {
        const experience = kingdom.experience[fighter.kind];
        const level = levelOf(numbers, experience);
        heroes.push({
          ...fighter,
          seat,
          level,
          experience,
          nextLevel: numbers.heroes.levels[level - 1] ?? null,
        });
      } else soldiers.push({ ...fighter, kind: fighter.kind as SoldierKind, seat });
    }
  }
  return { soldiers, heroes };
}

/** Copies what changes, and shares what is frozen. */
export function takeSnapshot(front: Front, seat: number): DefenseSnapshot {
  const { state, field } = front;
  const { turn, mission, difficulty, landscape, map, phase, wave, numbers, fields, kingdoms } = state;
  const kingdom = kingdoms[seat];
  const { gold, food, bonus, unlocked, deeds } = kingdom;
  const { ending, score, quest } = field;
  const over = fields.every((it) => it.ending);
  const winner = kingdoms.findIndex((it) => fields[it.field].ending === 'victory');
  const next = waveOf(front, 1);
  const deed = deeds.at(-1);
  const was = deed?.was;
  const needs = was && front.plots.get(indexOf(map, was))?.id !== was.id ? placeOf(was) : null;
  const guarded = new Set(field.enemies.map(({ master }) => master));
  const built = field.buildings.map((building): BuildingView => {
    const { id, kind, seat, x, y, hp, maxHp, levels, spent, stun } = building;
    const range = front.ranges.get(building)!;
    return {
      id,
      kind,
      seat,
      x,
      y,
      hp,
      maxHp,
      levels: { ...levels },
      spent: { ...spent },
      range,
      stunned: stun > 0,
    };
  });
  return {
    mode: 'defense',
    seed: state.seed,
    turn,
    status: over ? 'over' : 'playing',
    seat,
    outcome: ending && (ending === 'victory' ? 'won' : 'lost'),
    winner: winner < 0 ? null : winner,
    mission,
    difficulty,
    field: kingdom.field,
    players: kingdoms.length,
    allies: front.realms.length,
    sent: fields[1] ? { ...fields[1 - seat].raids[1] } : null,
    landscape,
    map,
    phase,
    wave,
    waves: mission === 'endless' ? null : state.waves.length,
    nextWave: next ? describeWave(front, next) : null,
    coming: phase === 'battle' ? stillComing(waveOf(front)!, state.clock) : 0,
    ending,
    score,
    gold,
    food,
    income: incomeOf(numbers, kingdom, field.buildings, seat),
    rally: { ...kingdom.rally },
    ready: kingdom.ready,
    weapons: { ...kingdom.weapons },
    experience: { ...kingdom.experience },
    brought: { tech: [...kingdom.brought.tech], heroes: { ...kingdom.brought.heroes } },
    armyLimit: numbers.armyLimit,
    powers: POWERS.map((power) => ({
      power,
      known: unlocked.includes(power) && castersOf(kingdom, power).length > 0,
      cooldown: kingdom.cooldowns[power],
      period: periodOf(numbers, bonus, power),
      radius: numbers.powers[power].radius,
    })),
    unlocked,
    undoable: deeds.length,
    undo: deed ? { cost: negated(deed), needs } : null,
    quest: quest && { ...quest, count: questCount(front), reward: { ...quest.reward } },
    numbers,
    bonus,
    castle: { ...front.castle, ...field.castle },
    towers: built.filter(isTower),
    buildings: built.filter((building) => !isTower(building)),
    ...armies(front),
    enemies: field.enemies.map(
      ({ id, kind, x, y, hp, maxHp, dx, dy, fighting, flying, poison, burn, slow, ward, charging }) => ({
        id,
        kind,
        x,
        y,
        hp,
        maxHp,
        dx,
        dy,
        fighting,
        flying,
        poisoned: poison > 0,
        burning: burn > 0,
        slowed: slow > 0,
        shielded: guarded.has(id),
        // A room's checksum is of snapshots, and a page from before the onslaught makes neither key.
        ...(ward ? { warded: true } : undefined),
        ...(charging ? { charging } : undefined),
      }),
    ),
    shots: field.shots.map(({ kind, path, fired, lands }) => ({
      kind,
      path: path.map(placeOf),
      fired,
      lands,
    })),
    spells: field.spells.map(({ force, ...spell }) => spell),
    routes: front.routes,
    history: field.history.map((record) => ({ ...record })),
  };
}
