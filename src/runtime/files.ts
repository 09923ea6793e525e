import type { Game } from '../engine/contract.ts';
import { createChecked } from '../engine/create.ts';
import { DukesError } from '../engine/error.ts';
import { decodeText, openDocument, readDocument } from '../engine/read.ts';
import { exportReplay } from '../engine/replay.ts';
import { tooLarge } from '../engine/save.ts';
import { MAX_BYTES } from '../engine/text.ts';
import { MODES } from '../games/index.ts';
import type { GameModule } from './game-module.ts';
import type { Session } from './session.ts';

/** Milliseconds after which a silent `src` counts as failed, so that Play is never left waiting on it. */
const PATIENCE = 20_000;

type Opened = [module: GameModule, game: Game];

/** Turns saves, scenarios and replays into games, without touching the game in play. */
export class Files {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  async read(text: string): Promise<Opened> {
    const document = readDocument(text);
    if (!MODES.some((mode) => mode === document.mode)) {
      const facts = { mode: document.mode.slice(0, 80), expected: MODES.join(', ') };
      const message = `No game has the "mode" "${facts.mode}"; expected ${facts.expected}.`;
      throw new DukesError('unknown-mode', message, facts);
    }
    const module = await this.#session.loadModule(document.mode);
    const reader = await this.#session.tag.download(module.reader);
    const game = openDocument(document, module.rules, reader);
    if (game.tape) await (await this.#theatre()).rehearse(game.tape);
    return [module, game];
  }

  /** The replay of the game on show. */
  replay(): string {
    return exportReplay(this.#session.store!.game);
  }

  async #theatre() {
    const session = this.#session;
    const { Theatre } = await session.tag.download(() => import('./theatre.ts'));
    return (session.theatre ??= new Theatre(session));
  }

  /** Reads a file that the player chose. */
  async readFile(file: File): Promise<Opened> {
    if (file.size > MAX_BYTES) throw tooLarge();
    const bytes = await file.arrayBuffer().catch(() => {
      throw new DukesError('unreadable-file', `"${file.name}" could not be read.`, { name: file.name });
    });
    return this.read(decodeText(bytes));
  }

  /** Parts the options that a script gave into the game that they name, and the rest. */
  async readOptions(module: GameModule, options: unknown): Promise<[GameModule, object]> {
    if (typeof options !== 'object' || !options || Array.isArray(options)) {
      throw new DukesError('bad-options', 'The options must be an object.');
    }
    const { mode = module.rules.mode, ...given } = options as Record<string, unknown>;
    return [mode === module.rules.mode ? module : await this.#session.loadModule(String(mode)), given];
  }

  /** Makes a game from options that a script gave. */
  async create(module: GameModule, options: object): Promise<Game> {
    return createChecked(module.rules, await this.#session.tag.download(module.reader), options);
  }

  /** Reads what the `src` attribute points to. */
  async readSource(): Promise<Opened> {
    const src = this.#session.tag.setup.get('src')!;
    const fail = (cause: string): never => {
      const facts = { src: src.slice(0, 200), cause };
      throw new DukesError('source-download-failed', `src: could not fetch ${facts.src} (${cause}).`, facts);
    };
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(new Error(`no answer in ${PATIENCE / 1000} s`)), PATIENCE);
    const response = await fetch(src, { signal: silence.signal })
      .catch((error: Error) => fail(error.message))
      .finally(() => clearTimeout(timer));
    if (!response.ok) fail(`HTTP ${response.status}`);
    const bytes = await receive(response).catch((error: Error) => fail(error.message));
    if (!bytes) throw tooLarge();
    return this.read(decodeText(bytes));
  }
}

/** The body, or null as soon as it is known to be too large. The stated length may be absent, or compressed. */
async function receive({ body, headers }: Response): Promise<Uint8Array | null> {
  const reader = body?.getReader();
  const stated = Number(headers.get('content-length')) || 0;
  const chunks: Uint8Array[] = [];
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
  const bytes = new Uint8Array(size);
  for (const chunk of chunks.reverse()) bytes.set(chunk, (size -= chunk.length));
  return bytes;
}
