import { booked } from './books.ts';
import { MESSAGES } from './codes.ts';
import { scout } from './snapshot.ts';
import type { DukedomState, Message, MessageCode, Report } from './types.ts';
import { kingsHost, might } from './war.ts';

/** The attitudes at which a DANGER and a WARNING are given. */
export const DANGER = 15;
export const WARNING = 30;

/** What the player should know as a year closes, the gravest first. */
export function writeMessages(state: DukedomState, report: Report): Message[] {
  const { numbers, grain, land, peasants, kingAttitude, peasantAttitude, disgraced, history } = state;
  const need = peasants * numbers.ration;
  const seed = Math.min(land, peasants * numbers.acresEach) * numbers.seed;
  // To one who need only survive, the passing years are no threat.
  const hurried = state.goal?.type !== 'survive';
  const yearsLeft = numbers.lastAge - state.age;
  const untilDeadline = (state.scenario?.deadline ?? Infinity) - state.turn;
  const envy = Math.floor(peasants / numbers.envy) - 1;
  const few = peasants < 2.5 * numbers.fewestPeasants;
  const [before = 0, last = 0] = history.slice(-3, -1).map((past) => past.peasants);
  const moment = state.moments.at(-1);
  const counts: Partial<Record<MessageCode, number | false>> = {
    famine: grain < need && need - grain,
    'king-furious': !disgraced && kingAttitude <= DANGER && kingAttitude,
    'revolt-near': peasantAttitude <= DANGER && peasantAttitude,
    'few-peasants': few && peasants,
    'last-year': hurried && Math.min(yearsLeft, untilDeadline) === 1 && 1,
    disgraced: disgraced && numbers.pardon,
    starved: booked(report, 'peasants', 'starved'),
    'grain-low': grain >= need && grain < need + seed && need + seed - grain,
    'king-cold': !disgraced && kingAttitude > DANGER && kingAttitude <= WARNING && kingAttitude,
    unrest: peasantAttitude > DANGER && peasantAttitude <= WARNING && peasantAttitude,
    dwindling: !few && before > last && last > peasants && before - peasants,
    ageing: hurried && yearsLeft > 1 && yearsLeft <= Math.min(10, untilDeadline) && yearsLeft,
    crowded: land < peasants * numbers.room && peasants * numbers.room - land,
    pardoned: moment?.code === 'pardoned' && moment.year === report.year && kingAttitude,
    envy: envy > 0 && envy,
    'throne-in-reach':
      !state.goal && might(peasants) >= scout(state, kingsHost(state), state.king.error).estimate && peasants,
    newcomers: booked(report, 'peasants', 'newcomers'),
  };
  for (const { code, count } of state.messages) counts[code] = count;
  return (Object.keys(MESSAGES) as MessageCode[]).flatMap((code) => {
    const count = counts[code];
    return count ? { level: MESSAGES[code], code, count, rival: null } : [];
  });
}
