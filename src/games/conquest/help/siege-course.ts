import { fight, type Side } from '../rules/combat.ts';
import { noTroops } from '../rules/troops.ts';
import type { Course } from './steps.ts';

/** The level that the advisor builds before its first troop. The string `siege.raise` names it too. */
const LEVEL = 5;
/** Without about this many spearmen, `normal` rivals take the castle before its catapults are ready. */
const GUARD = 30;
const HINT_BUTTON = '.time + button';

/** Levels, a guard, then catapults, as the advisor opens. It ends when the player has asked for a hint. */
export const siegeCourse = (askedForHint: () => boolean): Course => ({
  troop: 'catapult',
  captureStep: 4,
  troopsNeeded(numbers, castle) {
    const wave = { ...noTroops(), catapult: numbers.doorRate };
    let garrison: Side = castle;
    for (let count = numbers.doorRate; ; count += numbers.doorRate) {
      const battle = fight(numbers, wave, garrison);
      if (battle.taken) return count;
      garrison = battle.garrison;
    }
  },
  steps({ owned: [home], captured, isAutomatic, buyStep, standingStep, sendStep, targetStep }) {
    const queuedLevels = home.queue.filter(({ item }) => item === 'level').length;
    return [
      buyStep(isAutomatic(home) ? 'siege.save' : 'siege.raise', 'level', home.level + queuedLevels >= LEVEL),
      standingStep(
        home.train === 'spearman' ? 'siege.wait' : 'siege.guard',
        'spearman',
        home.troops.spearman >= GUARD,
      ),
      standingStep('siege.standing', 'catapult', home.train === 'catapult'),
      sendStep('siege.send', 'siege.drag'),
      standingStep('siege.capture', 'spearman', !!captured),
      { ...targetStep('siege.hint', !!captured && askedForHint()), ring: HINT_BUTTON },
    ];
  },
});
