import { changeStock, remember, standing, sway, type Year } from './books.ts';
import { isMet } from './goal.ts';
import { writeMessages } from './messages.ts';
import { clamp, percent } from './numbers.ts';
import type { DukedomState, Ending } from './types.ts';

function renewPeople(year: Year) {
  const { numbers, peasants, land, peasantAttitude, history } = year.state;
  const roomy = land >= peasants * numbers.room;
  const lure = Math.max(0, peasantAttitude - numbers.lureFrom);
  changeStock(year, 'peasants', 'births', percent(peasants, roomy ? numbers.births : numbers.deaths));
  changeStock(year, 'peasants', 'deaths', -percent(peasants, numbers.deaths));
  if (roomy) changeStock(year, 'peasants', 'newcomers', percent(peasants, lure / numbers.lureStep));
  const hundreds = 100 * Math.floor(year.state.peasants / 100);
  if (history.every((past) => past.peasants < hundreds)) remember(year, 'growth', hundreds);
}

function updateKingAttitude(year: Year) {
  const { state, report } = year;
  const { numbers } = state;
  // The year of the attack itself is spared, so that the player has one plan in which to make amends.
  if (report.war?.enemy === 'king') return;
  if (state.disgraced && state.kingAttitude >= numbers.pardon) {
    state.disgraced = false;
    remember(year, 'pardoned', 0);
  }
  sway(
    state,
    'kingAttitude',
    -Math.floor(state.peasants / numbers.envy) - (state.disgraced ? numbers.wrath : 0),
  );
}

function advanceRealm({ state, report, random }: Year) {
  const { numbers, king } = state;
  for (const rival of state.rivals) {
    rival.strength += percent(rival.strength, random.int(-numbers.rivalDecline, numbers.rivalGrowth));
    rival.error = random.int(-numbers.fog, numbers.fog);
  }
  king.strength += percent(king.strength, random.int(0, numbers.kingGrowth));
  king.error = random.int(-numbers.fog, numbers.fog);
  // Land is dear after a rich harvest.
  state.buyPrice = clamp(report.yield + random.int(-2, 11), numbers.minPrice, numbers.maxPrice);
  state.sellPrice = Math.max(0, state.buyPrice - numbers.spread);
}

export function findEnding(state: DukedomState): Ending | null {
  const war = state.report?.war;
  if (war?.enemy === 'king' && war.result === 'won') return 'crowned';
  if (state.peasants < state.numbers.fewestPeasants) return 'deserted';
  if (!state.peasantAttitude) return 'revolt';
  if (!state.kingAttitude) return 'banished';
  if (state.goal && isMet(state.goal, state)) return 'fulfilled';
  return state.age < state.numbers.lastAge ? null : 'old-age';
}

export function closeYear(year: Year) {
  const { state, report, emit } = year;
  renewPeople(year);
  updateKingAttitude(year);
  advanceRealm(year);
  state.turn++;
  state.age++;
  state.current = null;
  state.report = report;
  state.orders = { attack: null, service: 0 };
  state.history.push(standing(state));
  state.ending = findEnding(state);
  state.phase = state.ending ? 'over' : 'plan';
  state.messages = state.ending ? [] : writeMessages(state, report);
  emit({ type: 'year', year: report.year });
  if (state.ending) emit({ type: 'ending', cause: state.ending });
}
