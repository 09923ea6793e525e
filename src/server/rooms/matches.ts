import type { Command, Rules, Shape } from '../../engine/contract.ts';
import type { Conquest } from '../../games/conquest/rules/index.ts';
import { TURN_MS } from '../../games/defense/rules/kinds.ts';
import type { Defense } from '../../games/defense/rules/types.ts';
import { GAMES } from '../../games/rules.ts';
import type { MatchKind, Terms } from '../../online/protocol.ts';

/** All that a room knows about one kind of match. */
export interface Match<S extends Shape = Shape> {
  rules: Rules<S>;
  /** `names` are the people's, by seat. */
  setup(terms: Terms, seed: string, names: string[]): S['setup'];
  /** Milliseconds a turn. */
  pace(terms: Terms): number;
  /** For an absent player the advisor gives at most so many `orders`, once in so many `turns`. */
  advisor: { orders: number; turns: number };
  isOut(state: S['state'], seat: number): boolean;
  /** Where a game between two people is rated. */
  ladder?: 'conquest' | 'duel';
  /** Where the score that the players share is ranked. `of` gives null for a game that does not count. */
  scores?: { board: 'coop'; of(state: S['state']): number | null };
  /** For a game that stands still until every seat has given one order. */
  muster?: {
    call: Command;
    isOn(state: S['state']): boolean;
    hasCalled(state: S['state'], seat: number): boolean;
  };
}

const conquest: Match<Conquest> = {
  rules: GAMES.conquest.rules,
  setup: ({ seats, difficulty, rules, gridWidth, gridHeight, neutrals }, seed, names) => {
    const dukes = Array.from({ length: seats }, (_, seat) => (seat < names.length ? 'human' : difficulty));
    return GAMES.conquest.reader.options({ seed, rules, gridWidth, gridHeight, neutrals, dukes, names });
  },
  pace: (terms) => terms.turnDuration,
  advisor: { orders: 3, turns: 4 },
  isOut: (state, seat) => state.dukes[seat].out,
  ladder: 'conquest',
};

const defense = (options: object): Match<Defense> => ({
  rules: GAMES.defense.rules,
  setup: ({ difficulty }, seed, names) =>
    GAMES.defense.reader.options({
      seed,
      difficulty: difficulty === 'classic' ? 'normal' : difficulty,
      mission: 'endless',
      players: names.length,
      ...options,
    }),
  pace: () => TURN_MS,
  advisor: { orders: 1, turns: 5 },
  isOut: ({ fields, kingdoms }, seat) => (fields[kingdoms[seat].field].ending ?? 'victory') !== 'victory',
  muster: {
    call: { type: 'startWave' },
    isOn: (state) => state.phase === 'building',
    hasCalled: (state, seat) => state.kingdoms[seat].ready,
  },
});

const coop: Match<Defense> = {
  ...defense({}),
  scores: {
    board: 'coop',
    of: ({ difficulty, wave, phase }) => (difficulty === 'easy' ? null : wave - +(phase === 'battle')),
  },
};

export const MATCH_TABLE: Record<MatchKind, Match> = {
  conquest,
  coop,
  duel: { ...defense({ duel: true }), ladder: 'duel' },
};
