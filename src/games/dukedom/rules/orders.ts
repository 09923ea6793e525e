import { resumeRandom } from '../../../engine/random.ts';
import type { Year } from './books.ts';
import { closeYear } from './closing.ts';
import { choose, drawEvent, pendingEvent } from './events.ts';
import { farm } from './farming.ts';
import { previewPlan } from './plan.ts';
import type { DukedomCommand, DukedomState, Report } from './types.ts';
import { endWar, fight, openWar } from './war.ts';

/** The phase in which each command is accepted. */
const PHASES = { plan: 'plan', choose: 'event', fight: 'war', retreat: 'war' };

const openReport = ({ turn, grain, land, peasants }: DukedomState, planted: number): Report => ({
  year: turn + 1,
  opening: { grain, land, peasants },
  ledger: [],
  planted,
  yield: 0,
  catastrophe: null,
  event: null,
  war: null,
});

/** Plays on to the next thing that the player must decide. Returns the command to record, or why it is refused. */
export function applyCommand(
  state: DukedomState,
  emit: Year['emit'],
  command: DukedomCommand,
  random = resumeRandom(state.random),
): DukedomCommand | string {
  const { type } = command;
  if (typeof type !== 'string' || !Object.hasOwn(PHASES, type)) return 'unknown-command';
  if (PHASES[type] !== state.phase) return `awaiting-${state.phase}`;
  const year: Year = { state, report: state.current!, random, emit };
  let recorded = { type } as DukedomCommand;
  let waiting = false;

  if (command.type === 'plan') {
    const preview = previewPlan(state, command);
    const { amounts, faults } = preview;
    if (faults.length) return `bad-${faults[0]}`;
    const { attack = null } = command;
    recorded = { type: 'plan', ...amounts, attack };
    state.orders = { attack, service: amounts.service };
    state.messages = [];
    year.report = openReport(state, amounts.plant);
    state.current = year.report;
    farm(year, preview);
    waiting = drawEvent(year);
  } else if (command.type === 'choose') {
    const choice = pendingEvent(state)!.choices.find(({ id }) => id === command.choice);
    if (!choice) return 'unknown-choice';
    if (!choice.affordable) return 'not-enough-grain';
    recorded = { type: 'choose', choice: choice.id };
    choose(year, choice);
  } else if (type === 'fight') fight(year);
  else endWar(year, 'retreated');

  if (!waiting) {
    if (!year.report.war) openWar(year);
    const { war } = year.report;
    if (!war || war.result) closeYear(year);
  }
  state.random = year.random.state();
  return recorded;
}
