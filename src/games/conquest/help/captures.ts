import type { Game, Reader, Rules } from '../../../engine/contract.ts';
import { exportReplay, openReplay } from '../../../engine/replay.ts';
import { withScenarios } from '../../../engine/scenario-rules.ts';
import { nextTask, PAGE_SLICE, timeSlice } from '../../../runtime/ticks.ts';
import type { Conquest } from '../rules/index.ts';
import type { Captures } from './turning-point.ts';

type Recorded = Pick<Game<Conquest>, 'serialize' | 'over' | 'turn'>;

/**
 * Finds every capture by playing a game's record again, a slice at a time: its history has only samples, and a
 * continued game was not on this page for all of them. Undefined if the record stops short of the game.
 */
export async function capturesOf(
  game: Recorded,
  rules: Rules<Conquest>,
  reader: Reader<Conquest>,
  signal?: AbortSignal,
): Promise<Captures | undefined> {
  const lastTurn = game.turn;
  const replay = openReplay(JSON.parse(exportReplay(game)), ...withScenarios(rules, reader));
  const { turn, dukes, castles } = replay.snapshot();
  if (turn + replay.tape.length < lastTurn) return undefined;

  const held = dukes.map(({ id }) => castles.filter(({ owner }) => owner === id).length);
  const captures: Captures = { turn, held, list: [], outOn: {} };
  replay.listen((event) => {
    if (event.type === 'capture') captures.list.push({ ...event, turn: replay.turn });
    else if (event.type === 'out') captures.outOn[event.duke] = replay.turn;
  });
  while (!replay.over) {
    await nextTask();
    signal?.throwIfAborted();
    const hasTime = timeSlice(PAGE_SLICE);
    do replay.step(1, hasTime);
    while (!replay.over && hasTime());
  }
  return captures;
}
