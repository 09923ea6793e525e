import { freeze } from '../../../engine/freeze.ts';
import type { Cell } from './commands.ts';
import type { DefenseEvent } from './events.ts';
import { BLOCKED, flowTo, invasion, routesOf, type Flow } from './flow.ts';
import { cellsOf, distance, indexAt, indexOf, middle } from './ground.ts';
import { CELL, FORTIFICATIONS, GROUND, isOneOf } from './kinds.ts';
import { rangeOf } from './stats.ts';
import type { Building, DefenseState, Enemy, Field, Fighter, Kingdom } from './types.ts';
import type { Point } from './view.ts';

type WithoutField<E> = E extends unknown ? Omit<E, 'field'> : never;

/**
 * One battlefield being played: its part of the state, and what is worked out from that. Nothing here is
 * stored, so each answer depends on the state alone and never on when it was first asked for.
 */
export class Front {
  readonly state: DefenseState;
  readonly field: Field;
  /** The kingdoms that hold this field, with their seats. */
  readonly realms: [seat: number, kingdom: Kingdom][];
  readonly castle: Cell;
  readonly entries: Cell[];
  readonly emit: (event: WithoutField<DefenseEvent>) => void;

  /** The fighter who holds each enemy, and the ids of the liches whose skeletons live. Both last for one turn. */
  readonly holders = new Map<Enemy, Fighter>();
  readonly guarded = new Set<number>();

  #crowds: (Enemy[] | undefined)[] = [];
  #plots?: Map<number, Building>;
  #ranges?: Map<Building, number>;
  #invasion?: Flow;
  #raids?: Flow;
  #routes?: Cell[][];
  readonly #marches = new Map<Kingdom, { goal: number; flow: Flow }>();

  constructor(state: DefenseState, index: number, emit: (event: DefenseEvent) => void) {
    this.state = state;
    this.field = state.fields[index];
    this.realms = [...state.kingdoms.entries()].filter(([, kingdom]) => kingdom.field === index);
    [this.castle] = cellsOf(state.map, GROUND.castle);
    this.entries = freeze(cellsOf(state.map, GROUND.entry));
    this.emit = (event) => emit({ ...event, field: index });
  }

  /** To be called when a building has come, gone or changed its level. */
  rebuilt() {
    this.#plots = this.#ranges = this.#raids = undefined;
    this.#marches.clear();
    this.weakened();
  }

  /** To be called when a building's sturdiness has changed. */
  weakened() {
    this.#invasion = this.#routes = undefined;
  }

  /** Buildings by cell. */
  get plots() {
    return (this.#plots ??= new Map(this.field.buildings.map((it) => [indexOf(this.state.map, it), it])));
  }

  get ranges() {
    if (this.#ranges) return this.#ranges;
    const { buildings } = this.field;
    const lookouts = buildings.filter(({ kind }) => kind === 'watchtower');
    return (this.#ranges = new Map(buildings.map((it) => [it, rangeOf(this.state.numbers, it, lookouts)])));
  }

  get invasion() {
    return (this.#invasion ??= invasion(this.state, this.field.buildings));
  }

  get routes() {
    return (this.#routes ??= freeze(routesOf(this.state.map, this.invasion)));
  }

  /** The way to the nearest farm, mine or tower. */
  get raids() {
    return (this.#raids ??= flowTo(
      this.state.map,
      this.field.buildings.filter(({ kind }) => !isOneOf(FORTIFICATIONS, kind)),
      (index) => (this.plots.has(index) ? BLOCKED : CELL),
    ));
  }

  /** Whether a building keeps friends out of a cell. */
  bars(index: number) {
    return (this.plots.get(index)?.kind ?? 'gate') !== 'gate';
  }

  /** The way of a kingdom's army to its rally point. */
  march(kingdom: Kingdom): Flow {
    const goal = indexOf(this.state.map, kingdom.rally);
    if (this.#marches.get(kingdom)?.goal !== goal) {
      const flow = flowTo(this.state.map, [kingdom.rally], (index) => (this.bars(index) ? BLOCKED : CELL));
      this.#marches.set(kingdom, { goal, flow });
    }
    return this.#marches.get(kingdom)!.flow;
  }

  /** Sorts the enemies by cell. `near` relies on this, until they next move. */
  indexEnemies() {
    this.holders.clear();
    this.guarded.clear();
    const { map } = this.state;
    this.#crowds = Array(map.length * map[0].length);
    for (const enemy of this.field.enemies) {
      (this.#crowds[indexAt(map, enemy)] ??= []).push(enemy);
      if (enemy.master) this.guarded.add(enemy.master);
    }
  }

  /** Finds an enemy by binary search of the list, which is in order of `id`. */
  enemy(id: number): Enemy | undefined {
    const { enemies } = this.field;
    for (let low = 0, high = id && enemies.length; low < high;) {
      const half = (low + high) >> 1;
      if (enemies[half].id === id) return enemies[half];
      if (enemies[half].id < id) low = half + 1;
      else high = half;
    }
  }

  /** Visits only the cells that a circle touches. */
  #around({ x, y }: Point, radius: number, visit: (index: number) => void) {
    const { map } = this.state;
    const width = map[0].length;
    const line = (place: number, size: number) => Math.max(0, Math.min(size - 1, (place / CELL) | 0));
    const left = line(x - radius, width);
    const right = line(x + radius, width);
    const bottom = line(y + radius, map.length);
    for (let row = line(y - radius, map.length); row <= bottom; row++)
      for (let column = left; column <= right; column++) visit(row * width + column);
  }

  /** The living enemies within a radius. */
  near(point: Point, radius: number, air: boolean): Enemy[] {
    const found: Enemy[] = [];
    this.#around(point, radius, (index) => {
      const crowd = this.#crowds[index];
      if (!crowd) return;
      for (const enemy of crowd)
        if (enemy.hp && (air || !enemy.flying) && distance(enemy, point) <= radius) found.push(enemy);
    });
    return found;
  }

  buildingsNear(point: Point, radius: number): Building[] {
    const found: Building[] = [];
    this.#around(point, radius, (index) => {
      const building = this.plots.get(index);
      if (building && distance(middle(building), point) <= radius) found.push(building);
    });
    return found;
  }

  /** The soldiers and heroes who stand within a radius. */
  defenders(point: Point, radius: number): Fighter[] {
    const found = [];
    for (const [, { army }] of this.realms)
      for (const fighter of army) if (fighter.hp && distance(fighter, point) <= radius) found.push(fighter);
    return found;
  }
}
