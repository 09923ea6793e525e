import { figure, interleave, sum } from '../measure.js';
import { count } from '../marching-game.js';
import { withMarchingTroops } from '../browser.js';

const TURN_DURATION = 40;
const TROOPS = 10_000;

/** Runs in the page: plays on to the turn by which all are due, and gives the garrisons at the roads' ends. */
function finishMarch(tag) {
  const { armies, turn } = tag.snapshot;
  tag.step(Math.max(...armies.map((army) => army.lastArrival)) - turn);
  const { castles } = tag.snapshot;
  return armies.map(({ to }) => castles[to].troops);
}

export default () =>
  withMarchingTroops(TURN_DURATION, async (play, tag) => {
    const [samples] = await interleave(4, [() => play(TROOPS)]);
    const played = sum(samples.map(({ turns }) => turns));
    const due = sum(samples.map(({ elapsed }) => elapsed)) / TURN_DURATION;
    const arrived = sum((await tag.evaluate(finishMarch)).map(count));
    return [
      {
        measure: `Turns played at \`turn-duration="${TURN_DURATION}"\` with 10,000 marching`,
        sides: `${played} of ${figure(due)} due; ${TROOPS - arrived} troops late`,
        result: `${figure((100 * played) / due)}%`,
        target: 'at least 95%, none late',
        met: played >= 0.95 * due && arrived === TROOPS,
      },
    ];
  });
