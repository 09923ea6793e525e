import type { Game, Reader, Rules } from '../engine/contract.ts';
import { createChecked } from '../engine/create.ts';
import { DukesError } from '../engine/error.ts';
import { openDocument, readDocument, type GameFile } from '../engine/read.ts';
import { exportReplay } from '../engine/replay.ts';
import { tooLarge } from '../engine/save.ts';
import { scenarioId } from '../engine/scenario.ts';
import { MAX_BYTES, readBytes } from '../engine/text.ts';
import { checkReplay } from './check-replay.ts';
import type { GameLoader } from './game-loader.ts';
import type { GameModule } from './game-module.ts';
import type { OpenedGame } from './launcher.ts';
import { ReplayPlayer } from './replay-player.ts';
import type { Stored } from './saves/entries.ts';
import { restoreSetup } from './saves/restore-setup.ts';
import type { Services } from './services.ts';
import type { Play } from './session.ts';
import { withSiteNames } from './site-names.ts';
import type { TagContext } from './tag-context.ts';

/** Milliseconds after which a silent `src` counts as failed, so that Play is never left waiting on it. */
const SOURCE_TIMEOUT = 20_000;

/** Turns saves, scenarios and replays into games, without touching the game in play. */
export class GameFiles {
  readonly #services: Services;
  readonly #tag: TagContext;
  readonly #games: GameLoader;

  constructor(services: Services) {
    this.#services = services;
    this.#tag = services.tag;
    this.#games = services.games;
  }

  /** How a stored game was asked for. It is here since only the opening of one needs it. */
  restoreSetup(opened: OpenedGame, stored: Stored, byPlayer: boolean): ReturnType<typeof restoreSetup> {
    return restoreSetup(this.#services, opened, stored, byPlayer);
  }

  /** A scenario that is the tag's own takes the site's names. */
  async read(file: GameFile, { isSource = false } = {}): Promise<OpenedGame> {
    const document = readDocument(file);
    if (!this.#games.has(document.mode)) {
      const facts = { mode: document.mode.slice(0, 80), expected: Object.keys(this.#games.list).join(', ') };
      const message = `No game has the "mode" "${facts.mode}"; expected ${facts.expected}.`;
      throw new DukesError('unknown-mode', message, facts);
    }
    const module = await this.#games.load(document.mode);
    const isScenario = document.kind === 'scenario';
    const [fullRules, reader] = await this.#download(module);
    const rules =
      isSource && isScenario ? await withSiteNames(this.#tag, fullRules, module.setup) : fullRules;
    const game = openDocument(document, rules, reader);
    const scenario = isScenario ? scenarioId(document.content) : undefined;
    if (!('check' in game)) return { module, game, scenario, isScenario };
    await checkReplay(game, this.#tag);
    return { module, game, player: new ReplayPlayer(this.#services) };
  }

  /** Within a task: puts a file in play. Play again starts a scenario afresh. */
  async open(file: GameFile, back?: Play['back']): Promise<void> {
    const { launcher } = this.#services;
    const opened = await this.read(file);
    const restart = (): Promise<void> => launcher.enqueue(() => this.open(file, back));
    launcher.begin(opened, opened.isScenario ? { restart, back } : { back });
  }

  /** The text of a game's replay. */
  replayOf(game: Game): string {
    return exportReplay(game);
  }

  /** Puts a file that the player chose in play. */
  async openFile(file: File): Promise<void> {
    if (file.size > MAX_BYTES) throw tooLarge();
    return this.open(await readBytes(file));
  }

  /** Splits the options that a script gave into the game that they name, and the rest. */
  async readOptions(
    module: GameModule,
    options: unknown,
  ): Promise<{ module: GameModule; given: Record<string, unknown> }> {
    if (typeof options !== 'object' || !options || Array.isArray(options)) {
      throw new DukesError('bad-options', 'The options must be an object.');
    }
    const { mode = module.rules.mode, ...given } = options as Record<string, unknown>;
    return { module: mode === module.rules.mode ? module : await this.#games.load(String(mode)), given };
  }

  /** Makes a game with the site's names, from options of which a script has `given` some. */
  async create(module: GameModule, options: object, given: object): Promise<OpenedGame> {
    const [fullRules, reader] = await this.#download(module);
    const rules = await withSiteNames(this.#tag, fullRules, module.setup, given);
    const game = createChecked(rules, reader, options);
    return { module, game, scenario: scenarioId(options) };
  }

  /** Reads what the `src` attribute points to, or else the tag's child script. */
  async readSource(): Promise<OpenedGame> {
    const { settings } = this.#tag;
    const file = settings.inlineSource?.textContent ?? (await this.#fetch(settings.get('src')!));
    return this.read(file, { isSource: true });
  }

  /** What it takes to check and play any game of this kind. */
  #download({ rules, fullRules, reader }: GameModule): Promise<[Rules, Reader]> {
    return Promise.all([fullRules ? this.#tag.download(fullRules.load) : rules, this.#tag.download(reader)]);
  }

  async #fetch(src: string): Promise<ArrayBuffer> {
    const fail = (cause: string): never => {
      const facts = { src: src.slice(0, 200), cause };
      throw new DukesError('source-download-failed', `src: could not fetch ${facts.src} (${cause}).`, facts);
    };
    const timeout = new AbortController();
    const timer = setTimeout(
      () => timeout.abort(new Error(`no answer in ${SOURCE_TIMEOUT / 1000} s`)),
      SOURCE_TIMEOUT,
    );
    const response = await fetch(src, { signal: timeout.signal })
      .catch((error: Error) => fail(error.message))
      .finally(() => clearTimeout(timer));
    if (!response.ok) fail(`HTTP ${response.status}`);
    const bytes = await readBody(response).catch((error: Error) => fail(error.message));
    if (!bytes) throw tooLarge();
    return bytes;
  }
}

/** The body, or null as soon as it is known to be too large. The stated length may be absent, or compressed. */
async function readBody({ body, headers }: Response): Promise<ArrayBuffer | null> {
  const reader = body?.getReader();
  const stated = Number(headers.get('content-length')) || 0;
  const chunks: BlobPart[] = [];
  let size = 0;
  while (reader) {
    if (Math.max(stated, size) > MAX_BYTES) {
      await reader.cancel();
      return null;
    }
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks).arrayBuffer();
}
