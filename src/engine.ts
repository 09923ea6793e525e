import type { Checked } from './engine/checked.ts';
import type { Game, Reader, Rules, Shape } from './engine/contract.ts';
import { createChecked } from './engine/create.ts';
import { DukesError } from './engine/error.ts';
import { openDocument, readDocument } from './engine/read.ts';
import { GAMES, type GameOptions, type Mode, type ShapeOf } from './games/headless.ts';

export type {
  Command,
  Forfeit,
  Game,
  GameEvent,
  Outcome,
  ScenarioView,
  Snapshot,
  Tape,
  Verdict,
} from './engine/contract.ts';
export type { DukesError } from './engine/error.ts';
export type { LocalText } from './engine/local-text.ts';
export { exportReplay } from './engine/replay.ts';
export type { Conquest } from './games/conquest/rules/index.ts';
export type { ConquestOptions } from './games/conquest/rules/options.ts';
export type * from './games/conquest/rules/types.ts';
export type { DefenseOptions } from './games/defense/rules/reader.ts';
export type { Defense, DefenseCommand, DefenseEvent, DefenseSnapshot } from './games/defense/rules/types.ts';
export { previewPlan, type Preview as DukedomPreview } from './games/dukedom/rules/plan.ts';
export type { DukedomOptions } from './games/dukedom/rules/reader.ts';
export type {
  Dukedom,
  DukedomCommand,
  DukedomEvent,
  DukedomSnapshot,
  Plan as DukedomPlan,
} from './games/dukedom/rules/types.ts';
export type { Bot, GameBots, GameCommand, GameOptions, GameSnapshot, Mode } from './games/headless.ts';
export type { QuestOptions } from './games/quest/rules/reader.ts';
export type { Quest, QuestCommand, QuestEvent, QuestSnapshot } from './games/quest/rules/types.ts';

function findGame(mode: unknown): { rules: Rules; reader: Reader } {
  const name = String(mode).trim().toLowerCase().slice(0, 80);
  if (Object.hasOwn(GAMES, name)) return GAMES[name as Mode];
  const expected = Object.keys(GAMES).join(', ');
  throw new DukesError('unknown-mode', `Unknown "mode" "${name}"; expected ${expected}.`, {
    mode: name,
    expected,
  });
}

/** Starts a game. Throws a `DukesError` that names the option at fault. */
export function createGame<M extends Mode, const Given = never>(
  mode: M,
  options?: Checked<GameOptions<M>, Given>,
): Game<ShapeOf<M>> {
  const { rules, reader } = findGame(mode);
  return createChecked(rules, reader, options === undefined ? {} : options) as Game<Shape> as Game<
    ShapeOf<M>
  >;
}

/** Opens the text or the bytes of a save, a scenario or a replay. Throws a `DukesError` that names the cause. */
export function restoreGame<M extends Mode = Mode>(
  file: string | Uint8Array | ArrayBuffer,
): Game<ShapeOf<M>> {
  const document = readDocument(file);
  const { rules, reader } = findGame(document.mode);
  const game = openDocument(document, rules, reader);
  if ('check' in game) {
    game.check();
    game.tape.seek(0);
  }
  return game as Game as Game<ShapeOf<M>>;
}
