import { fight, type Side } from '../rules/combat.ts';
import { noTroops } from '../rules/troops.ts';
import type { Course } from './steps.ts';

/** The level that `hard` builds before its first troop. The string `siege.raise` names it too. */
const LEVEL = 5;
/** Without about this many spearmen, `normal` rivals take the castle before its catapults are ready. */
const GUARD = 30;

/** Levels, a guard, then catapults, as `hard` opens. It ends by handing the player over to the advisor. */
export const siege = (hinted: () => boolean): Course => ({
  troop: 'catapult',
  needed(numbers, castle) {
    const doorful = { ...noTroops(), catapult: numbers.doorRate };
    let garrison: Side = castle;
    for (let count = numbers.doorRate; ; count += numbers.doorRate) {
      const battle = fight(numbers, doorful, garrison);
      if (battle.taken) return count;
      ({ garrison } = battle);
    }
  },
  steps: ({ owned: [{ level, queue, troops, train }], won, order, aim, send }) => [
    order('siege.raise', level + queue.filter(({ item }) => item === 'level').length >= LEVEL, 0),
    order('siege.guard', troops.spearman >= GUARD, 1, true),
    order('siege.standing', train === 'catapult', 3, true),
    send('siege.send'),
    order('siege.capture', won, 1, true),
    aim('siege.hint', won && hinted(), ':host(dukes-toolbar) .turn+button'),
  ],
});
