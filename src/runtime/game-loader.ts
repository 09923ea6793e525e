import { DukesError } from '../engine/error.ts';
import type { GameList, GameModule } from './game-module.ts';
import type { TagContext } from './tag-context.ts';

/** Downloads games, with their strings, from the list that the tag was handed. */
export class GameLoader {
  readonly list: GameList;
  readonly #tag: TagContext;

  constructor(tag: TagContext, list: GameList) {
    this.#tag = tag;
    this.list = list;
  }

  has(mode: string): boolean {
    return Object.hasOwn(this.list, mode);
  }

  async load(mode: string): Promise<GameModule> {
    if (!this.has(mode)) throw new DukesError('unknown-mode', `mode: no game is called "${mode}".`, { mode });
    const { default: module } = await this.#tag.download(this.list[mode].load);
    await this.#tag.language.load(module.strings);
    return module;
  }
}
