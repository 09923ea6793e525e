import { might } from '../rules/troops.ts';
import type { Castle } from '../rules/types.ts';
import { castleSelector } from '../ui/queries.ts';
import { shortcutSelector, type Course } from './steps.ts';

/** The spearmen that are trained while the player reads of it, a step at a time. `guide.automatic` names the first. */
const READING_TIME = [3, 6];

const hasOrders = ({ queue, train }: Castle): boolean => queue.length > 0 || train !== null;

/** The standing order comes before the attack, which would otherwise take some twenty presses to prepare. */
export const originalCourse: Course = {
  troop: 'spearman',
  captureStep: 3,
  troopsNeeded(numbers, { troops }) {
    // Spearmen arrive in waves as wide as the door, and the last wave must outlive the garrison.
    const waves = 1 + might(numbers, troops, 'health') / numbers.doorRate / numbers.troops.spearman.damage;
    return numbers.doorRate * Math.ceil(waves);
  },
  steps({ owned, captured, isAutomatic, isAttacking, buyStep, standingStep, sendStep, targetStep }) {
    const [home] = owned;
    const keepsTraining = owned.some(({ train }) => train !== null);
    const send = sendStep('guide.send', 'guide.drag');
    const waitStep = (key: string, index: number) => ({
      ...targetStep(key, send.done || home.troops.spearman >= READING_TIME[index]),
      ring: index ? shortcutSelector('T') : castleSelector(home.id),
    });
    const opening = isAutomatic(home)
      ? ['guide.automatic', 'guide.change'].map(waitStep)
      : [
          buyStep('guide.train', 'spearman', owned.some(hasOrders)),
          standingStep('guide.standing', 'spearman', keepsTraining),
        ];
    return [
      ...opening,
      send,
      targetStep('guide.capture', !!captured),
      captured && isAutomatic(captured)
        ? targetStep('guide.onward', isAttacking)
        : targetStep('guide.spend', !!captured && hasOrders(captured)),
    ];
  },
};
