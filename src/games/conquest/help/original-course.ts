import { might } from '../rules/troops.ts';
import type { Castle } from '../rules/types.ts';
import type { Course } from './steps.ts';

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
  steps({ owned, captured, buyStep, standingStep, sendStep, targetStep }) {
    const keepsTraining = owned.some(({ train }) => train !== null);
    return [
      buyStep('guide.train', 'spearman', owned.some(hasOrders)),
      standingStep('guide.standing', 'spearman', keepsTraining),
      sendStep('guide.send'),
      targetStep('guide.capture', !!captured),
      targetStep('guide.spend', !!captured && hasOrders(captured)),
    ];
  },
};
