import { missingKeys } from './rules/fight.ts';
import { takeSnapshot } from './rules/snapshot.ts';
import type { Action, QuestCommand, QuestState } from './rules/types.ts';

export type Player = (state: QuestState) => QuestCommand;

/** Goes to the Castle and repeats one action. Out of mana it is not stuck, but fights on with light attacks. */
export const repeater =
  (action: Action): Player =>
  ({ phase, duel, numbers }) =>
    phase === 'combat'
      ? { type: 'act', action: numbers.costs[action] <= duel.mana ? action : 'light' }
      : { type: 'castle' };

/** Fights as `fighter` does, but takes on whichever monster it meets that still has a key. */
export const inAnyOrder =
  (fighter: Player): Player =>
  (state) => {
    if (state.phase === 'combat') return fighter(state);
    const missing = missingKeys(state);
    if (!missing.length) return { type: 'castle' };
    return { type: missing.some((kind) => kind === state.enemy) ? 'fight' : 'move' };
  };

/** Reads the buttons: wins at once if one says so, or else presses the first of `wishes` that warns of no death. */
function press(state: QuestState, wishes: Action[]): QuestCommand {
  const offered = takeSnapshot(state).actions.filter(({ affordable, futile }) => affordable && !futile);
  const safe = offered.filter(({ fatal, risky }) => !fatal && !risky).map(({ action }) => action);
  const action = offered.find(({ kills }) => kills)?.action ?? wishes.find((wish) => safe.includes(wish));
  return { type: 'act', action: action ?? 'light' };
}

/** Spends its mana on heavy attacks, whatever the enemy announces. */
export const careless: Player = (state) => press(state, ['heavy', 'light', 'special', 'defend', 'heal']);

/**
 * Travels as `traveller` does, and fights by a rule of thumb: light attacks, Heal when one would be death, and
 * Defend against a heavy blow so long as that leaves the mana for a Heal.
 */
export const careful =
  (traveller: Player): Player =>
  (state) => {
    const { phase, duel, numbers } = state;
    if (phase !== 'combat') return traveller(state);
    const { defend, heal } = numbers.costs;
    const first = !duel.calm && duel.mana >= defend + heal ? 'defend' : 'light';
    return press(state, [first, 'light', 'heal', 'special', 'defend']);
  };
