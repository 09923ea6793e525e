import type { Shape } from './contract.ts';

/** The names that a site gives. One that is blank or missing stays as the game made it. */
export interface SiteNames {
  /** Null if the player has been named in another way. */
  player: string | null;
  rivals: readonly string[];
  castles: readonly string[];
}

/**
 * Renames a first state in place, once all is drawn, so that a seed deals the same game under any names. What a
 * script has named in its `given` options keeps that name.
 */
export type Rename<S extends Shape = Shape> = {
  // Written as a method, so that one game's fits wherever any game's is expected.
  rename(state: S['state'], names: SiteNames, given: Partial<S['setup']>): void;
}['rename'];

export interface Renaming {
  /** The name that it has. */
  name: string;
  wanted?: string | null;
  /** Whether it keeps its name, whatever is wanted for it or for another. */
  fixed?: boolean;
}

/** The new name of each. One whose name has gone to another gets a fresh one from `generate`. */
export function assignNames(items: Renaming[], generate: () => string): string[] {
  const reserved = new Set(items.filter(({ fixed }) => fixed).map(({ name }) => name));
  const chosen = items.map(({ name, wanted, fixed }) => {
    if (fixed) return name;
    return wanted && !reserved.has(wanted) ? wanted : null;
  });
  const taken = new Set([...chosen, ...items.map(({ name }) => name)]);
  const fresh = (): string => {
    let name = generate();
    while (taken.has(name)) name = generate();
    taken.add(name);
    return name;
  };
  return items.map(({ name }, index) => chosen[index] ?? (chosen.includes(name) ? fresh() : name));
}
