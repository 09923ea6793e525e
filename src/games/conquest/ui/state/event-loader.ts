import type * as Events from '../events/index.ts';
import { ConquestState } from './conquest-state.ts';

/** Downloads the news and the effects with a game's first event. */
export class EventLoader extends ConquestState {
  #part?: typeof Events;
  #download?: Promise<boolean>;

  /** Undefined if the download has failed, until the player has tried it again. */
  async load(): Promise<typeof Events | undefined> {
    const { tag } = this;
    await (this.#download ??= tag.attempt(async () => {
      [this.#part] = await Promise.all([
        tag.download(() => import('../events/index.ts')),
        tag.language.load(['conquest-news']),
      ]);
    }));
    return this.#part;
  }
}
