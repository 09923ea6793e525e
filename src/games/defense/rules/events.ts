import type { BossKind, BuildingKind, EnemyKind, HeroKind, Power, RaiderKind, SoldierKind } from './kinds.ts';
import type { Cost, Point, ShotKind } from './view.ts';

/** Each names the battlefield that it happened on. Places are in units. */
export type DefenseEvent = { field: number } & (
  | { type: 'wave'; wave: number }
  /** A wave is beaten, and a seat is paid for it and by its farms and mines. */
  | ({ type: 'harvest'; seat: number; wave: number } & Cost)
  | ({ type: 'built' | 'upgraded' | 'repaired' | 'sold' | 'razed'; kind: BuildingKind; seat: number } & Point)
  | ({ type: 'recruited' | 'fell'; kind: SoldierKind | HeroKind; seat: number } & Point)
  /** A shot lands. `radius` is 0 unless it bursts. */
  | ({ type: 'hit'; kind: ShotKind; radius: number } & Point)
  | ({ type: 'slain'; kind: EnemyKind; gold: number } & Point)
  | ({ type: 'raised' } & Point)
  /** A boss comes in, or uses the trick that is its own. */
  | ({ type: 'boss' | 'trick'; kind: BossKind; radius: number } & Point)
  | ({ type: 'cast'; power: Power; seat: number; radius: number } & Point)
  | ({ type: 'levelled'; kind: HeroKind; level: number; seat: number } & Point)
  /** A seat has paid for attackers, who will come to this field with the next wave. */
  | { type: 'sent'; kind: RaiderKind; count: number; seat: number }
  | { type: 'breach'; damage: number }
  | { type: 'quest'; met: boolean }
);
