import { resumeRandom } from '../../../engine/random.ts';
import { ACTION_IDS, PLACES } from './codes.ts';
import { MONSTERS } from './enemies.ts';
import { act, announce, meet, missingKeys } from './fight.ts';
import { HERO_KINDS } from './heroes.ts';
import type { Phase, QuestCommand, QuestEvent, QuestState, Refusal, Round } from './types.ts';

const PHASE_OF = {
  choose: 'choosing',
  fight: 'exploring',
  move: 'exploring',
  castle: 'exploring',
  act: 'combat',
};
const WRONG_PHASE: Record<Phase, Refusal> = {
  choosing: 'awaiting-hero',
  exploring: 'not-in-combat',
  combat: 'in-combat',
};

function findFault(state: QuestState, command: QuestCommand): Refusal | undefined {
  const { type } = command;
  if (typeof type !== 'string' || !Object.hasOwn(PHASE_OF, type)) return 'unknown-command';
  if (PHASE_OF[type] !== state.phase) return type === 'choose' ? 'hero-chosen' : WRONG_PHASE[state.phase];
  if (type === 'choose' && !HERO_KINDS.includes(command.hero)) return 'unknown-hero';
  if (type === 'castle' && missingKeys(state).length) return 'missing-keys';
  if (type === 'move' && command.to !== undefined) {
    if (!PLACES.includes(command.to)) return 'unknown-place';
    if (command.to === state.location) return 'already-there';
  }
  if (type !== 'act') return undefined;
  if (!ACTION_IDS.includes(command.action)) return 'unknown-action';
  return state.numbers.costs[command.action] > state.duel.mana ? 'not-enough-mana' : undefined;
}

/** Returns the command to record, or why it is refused. A refusal changes nothing, not even the generator. */
export function applyCommand(
  state: QuestState,
  emit: (event: QuestEvent) => void,
  command: QuestCommand,
): QuestCommand | Refusal {
  const fault = findFault(state, command);
  if (fault) return fault;
  const random = resumeRandom(state.random);
  const { type } = command;
  let kept: QuestCommand;
  let round: Round | null = null;

  if (type === 'choose') {
    kept = { type, hero: command.hero };
    state.hero = command.hero;
    state.phase = 'exploring';
    meet(state, state.enemy);
    emit({ type: 'chosen', hero: state.hero });
  } else if (type === 'move') {
    kept = command.to ? { type, to: command.to } : { type };
    const to = command.to ?? random.pick(PLACES.filter((place) => place !== state.location));
    state.location = to;
    meet(state, random.pick(MONSTERS));
    emit({ type: 'moved', to, enemy: state.enemy });
  } else if (type === 'act') {
    kept = { type, action: command.action };
    round = act(state, command.action, random);
    emit({ type: 'round', round: structuredClone(round) });
    if (round.key) emit({ type: 'key', key: round.key });
  } else {
    kept = { type };
    if (type === 'castle') {
      state.location = 'castle';
      meet(state, 'dragon');
    }
    state.phase = 'combat';
    announce(state, random);
    emit({ type: 'fight', enemy: state.enemy });
  }
  state.lastRound = round;
  state.random = random.state();
  state.turn++;
  return kept;
}
