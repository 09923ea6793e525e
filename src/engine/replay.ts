import * as v from 'valibot';
import type { Command, Game, Reader, Rules, Shape } from './contract.ts';
import { demand, demandAtMost, demandShape } from './damage.ts';
import { DukesError } from './error.ts';
import { list, whole } from './fields.ts';
import { isRecord, isWhole } from './guards.ts';
import { playBack, type Playback } from './playback.ts';
import { readPart } from './read-part.ts';
import { MAX_COMMANDS, type Replay, type Save } from './save.ts';

export const REPLAY_FORMAT = 'dukes-of-the-realm-replay';
export const REPLAY_VERSION = 1;
/** A seek plays every turn on its way, so a replay's length needs a limit, however small the file. */
export const MAX_REPLAY_TURNS = 1_000_000;

export interface ReplayFile<S extends Shape = Shape> extends Pick<Replay<S>, 'start' | 'commands'> {
  format: string;
  version: number;
  mode: string;
  rulesVersion: number;
  end: { turn: number; over: boolean };
}

export const count = whole(0, Number.MAX_SAFE_INTEGER);
// The rules judge the rest of a command when it is replayed, as they do any order from outside.
const command = v.custom<Command>(
  (value) => isRecord(value) && typeof value.type === 'string' && isWhole(value.seat, 0, Infinity),
);
export const commandLog = list(v.strictTuple([count, command]), 0, MAX_COMMANDS);

const replaySchema = v.strictObject({
  format: v.string(),
  version: count,
  mode: v.string(),
  rulesVersion: count,
  start: v.unknown(),
  commands: commandLog,
  end: v.strictObject({ turn: count, over: v.boolean() }),
});

/** The text of a replay of the game so far, which `restoreGame`, `importGame` and `src` open. */
export function exportReplay(game: Pick<Game, 'serialize' | 'over' | 'tape'>): string {
  const text = game.serialize();
  if (game.tape) return text;
  const { mode, rulesVersion, state, replay } = JSON.parse(text) as Save;
  const { start, commands, cutAt } = replay;
  const turn = Math.min(cutAt ?? state.turn, start.turn + MAX_REPLAY_TURNS);
  const file: ReplayFile = {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    mode,
    rulesVersion,
    start,
    commands: commands.filter(([given]) => given <= turn),
    end: { turn, over: game.over && cutAt === null && turn === state.turn },
  };
  return JSON.stringify(file);
}

/** Checks all that can be checked without playing. A command that the rules refuse throws when it is reached. */
export function openReplay<S extends Shape>(
  content: unknown,
  rules: Rules<S>,
  reader: Reader<S>,
): Playback<S> {
  const file = demandShape(replaySchema, content);
  if (file.rulesVersion < rules.version) {
    const facts = { version: file.rulesVersion, supported: rules.version };
    const message = `This replay's "rulesVersion" is ${facts.version}; it would play differently under ${facts.supported}.`;
    throw new DukesError('older-replay', message, facts);
  }
  const start = readPart('start', () => reader.state(file.start));
  let { turn } = start;
  file.commands.forEach(([given], index) => {
    demand(given >= turn, `commands.${index}`);
    turn = given;
  });
  demand(turn <= file.end.turn, 'end.turn');
  demandAtMost(file.end.turn, start.turn + MAX_REPLAY_TURNS, 'end.turn');
  return playBack(rules, reader, { ...file, start });
}
