import { TURN_MS } from '../rules/kinds.ts';
import type { EnemyKind, Landscape, SoldierKind } from '../rules/kinds.ts';
import type { DefenseSnapshot, QuestView } from '../rules/view.ts';

export interface Group {
  kind: EnemyKind;
  count: number;
  /** Which of the map's entries, in reading order. */
  entry: number;
  /** The turn of the wave at which the first comes in. */
  at: number;
  /** Turns from one to the next. */
  every: number;
}

export interface Wave {
  /** Per cent of the enemies' base health. */
  strength: number;
  groups: Group[];
}

export interface Mission {
  landscape: Landscape;
  /** Rows of `GROUND` letters. */
  map: string[];
  gold: number;
  food: number;
  /** Those who stand ready at the start. */
  soldiers: SoldierKind[];
  unlocked: DefenseSnapshot['unlocked'];
  quest: Pick<QuestView, 'kind' | 'goal' | 'spared' | 'reward'> | null;
  waves: Wave[];
}

/** What a mission adds to all that the ones before it unlocked. */
export type Chapter = Omit<Mission, 'unlocked'> & { brings: Mission['unlocked'] };

const turns = (seconds: number) => Math.round((seconds * 1000) / TURN_MS);

function readGroup(text: string): Group {
  const [count, kind, entry, from, to = from] = text.trim().split(/[ -]+/);
  return {
    kind: kind as EnemyKind,
    count: Number(count),
    entry: 'ABC'.indexOf(entry),
    at: turns(Number(from)),
    every: turns((Number(to) - Number(from)) / (Number(count) - 1 || 1)) || 1,
  };
}

/**
 * A wave to a row. `120% | 8 goblin A 0-20 | 1 troll B 15` has 120% of base health: eight goblins come by
 * the first entry between seconds 0 and 20, and a troll by the second entry at second 15.
 */
export const waves = (...rows: string[]): Wave[] =>
  rows.map((row) => {
    const [strength, ...groups] = row.split('|');
    return { strength: parseInt(strength), groups: groups.map(readGroup) };
  });
