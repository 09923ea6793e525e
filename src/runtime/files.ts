import type { Game } from '../engine/contract.ts';
import { DukesError } from '../engine/error.ts';
import { decodeText, openDocument, readDocument } from '../engine/read.ts';
import type { GameModule } from './game-module.ts';
import type { Session } from './session.ts';

type Opened = [module: GameModule, game: Game];

/** Turns saves and scenarios into games, without touching the game in play. */
export class Files {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  async read(text: string): Promise<Opened> {
    const document = readDocument(text);
    const module = await this.#session.loadModule(document.mode);
    const reader = await this.#session.table.download(module.reader);
    return [module, openDocument(document, module.rules, reader)];
  }

  /** Checks options that a script gave. */
  async check(module: GameModule, options: object): Promise<object> {
    return (await this.#session.table.download(module.reader)).options(options);
  }

  /** Reads what the `src` attribute points to. */
  async readSource(): Promise<Opened> {
    const src = this.#session.table.setup.get('src')!;
    const fail = (cause: string): never => {
      const facts = { src: src.slice(0, 200), cause };
      throw new DukesError('source-download-failed', `src: could not fetch ${facts.src} (${cause}).`, facts);
    };
    const response = await fetch(src).catch((error: Error) => fail(error.message));
    if (!response.ok) fail(`HTTP ${response.status}`);
    return this.read(decodeText(await response.arrayBuffer()));
  }
}
