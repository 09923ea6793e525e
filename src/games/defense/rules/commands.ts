import type { BuildingKind, HeroKind, Line, Power, RaiderKind, SoldierKind } from './kinds.ts';

/** A column and a row of the map, from the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** Every order may be given in both phases, unless it says otherwise. */
export type DefenseCommand = { seat?: number } & (
  | ({ type: 'build'; kind: BuildingKind } & Cell)
  | { type: 'upgrade'; id: number; line: Line }
  | { type: 'repair'; id: number }
  | { type: 'sell'; id: number }
  | { type: 'recruit'; kind: SoldierKind }
  /** Better weapons for every soldier of a kind. */
  | { type: 'arm'; kind: SoldierKind }
  /** A kingdom's first hero is free. */
  | { type: 'summon'; hero: HeroKind }
  /** Soldiers and heroes fight around this cell. */
  | ({ type: 'rally' } & Cell)
  /** In battle only. */
  | ({ type: 'cast'; power: Power } & Cell)
  /** In a duel, adds attackers to the rival's next wave. Neither it nor any order before it can be undone. */
  | { type: 'send'; kind: RaiderKind; count?: number }
  /** Takes back the seat's last order of this building phase, with all that it cost. */
  | { type: 'undo' }
  /** The wave comes once every seat has asked for it. */
  | { type: 'startWave' }
  /** Only in an online duel: the rival wins at once. */
  | { type: 'resign' }
);
