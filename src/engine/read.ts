import * as v from 'valibot';
import type { Game, Reader, Rules, Shape } from './contract.ts';
import { demand, demandShape, demandVersion } from './damage.ts';
import { DukesError } from './error.ts';
import { asKeyword } from './fields.ts';
import { isRecord } from './guards.ts';
import { playFrom, startGame } from './play.ts';
import type { Playback } from './playback.ts';
import { readPart } from './read-part.ts';
import { commandLog, count, openReplay, REPLAY_FORMAT, REPLAY_VERSION } from './replay.ts';
import { FORMAT, FORMAT_VERSION } from './save.ts';
import { withScenarios } from './scenario-rules.ts';
import { isStory } from './story.ts';
import { notAGame } from './syntax-fault.ts';
import { parseFile } from './text.ts';

export { MAX_CHARACTERS } from './save.ts';

/** The text of a save, a scenario or a replay, or its bytes. */
export type GameFile = string | Uint8Array | ArrayBuffer;

/** A parsed file. Its `mode` says which game's rules can check the rest. */
export interface GameDocument {
  kind: 'save' | 'scenario' | 'replay';
  mode: string;
  content: Record<string, unknown>;
}

const saveSchema = v.strictObject({
  format: v.string(),
  version: count,
  mode: v.string(),
  rulesVersion: count,
  state: v.unknown(),
  replay: v.strictObject({
    start: v.unknown(),
    commands: commandLog,
    cutAt: v.nullable(count),
  }),
});

export const readDocument = (file: GameFile): GameDocument => asDocument(parseFile(file));

/** Tells what kind of file some parsed JSON is. */
export function asDocument(content: unknown): GameDocument {
  if (isStory(content))
    throw new DukesError('not-a-game', 'This file is a story, not a single game.', {}, 'is-story');
  if (isRecord(content) && content.format === `${FORMAT}-campaign`)
    throw new DukesError('not-a-game', 'This file is a campaign, not a single game.', {}, 'is-campaign');
  if (
    !isRecord(content) ||
    ('format' in content && ![FORMAT, REPLAY_FORMAT].includes(asKeyword(content.format)))
  )
    throw notAGame();
  const kind = !('format' in content) ? 'scenario' : asKeyword(content.format) === FORMAT ? 'save' : 'replay';
  if (kind !== 'scenario')
    demandVersion(content.version, kind === 'save' ? FORMAT_VERSION : REPLAY_VERSION, 'version');
  const mode = asKeyword(content.mode);
  if (!mode) throw new DukesError('no-mode', 'This file has no "mode" to say which game it is for.');
  return { kind, mode, content };
}

export function openDocument<S extends Shape>(
  { kind, mode, content }: GameDocument,
  ownRules: Rules<S>,
  ownReader: Reader<S>,
): Game<S> | Playback<S> {
  const [rules, reader] = withScenarios(ownRules, ownReader);
  if (mode !== rules.mode) {
    const facts = { mode: mode.slice(0, 80), expected: rules.mode };
    throw new DukesError('wrong-mode', `This file's "mode" is "${facts.mode}", not "${rules.mode}".`, facts);
  }
  if (kind === 'scenario') return startGame(rules, reader.options(content));

  demandVersion(content.rulesVersion, rules.version, 'rulesVersion');
  if (kind === 'replay') return openReplay(content, rules, reader);
  const save = demandShape(saveSchema, content);
  const state = reader.state(save.state);
  // Commands given under older rules would play out differently now, so their record is not carried on.
  if (save.rulesVersion < rules.version) return playFrom(rules, state);

  const start = readPart('replay.start', () => reader.state(save.replay.start));
  let { turn } = start;
  for (const [given] of save.replay.commands) {
    demand(given >= turn, 'replay.commands');
    turn = given;
  }
  demand(turn <= state.turn, 'replay');
  return playFrom(rules, state, { ...save.replay, start });
}
