import type { ReactiveControllerHost } from 'lit';
import type { GameModule } from '../runtime/game-module.ts';
import { GameStore } from '../runtime/game-store.ts';
import type { Store } from '../runtime/store.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import { nextTask, PAGE_SLICE, timeSlice } from '../runtime/ticks.ts';

/** The game behind the title screen. It is played once the card is on screen, a little in each task. */
export class Backdrop {
  readonly #host: ReactiveControllerHost;
  #latest?: { module: GameModule; store?: Store };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Undefined until that game's backdrop is ready, when the host renders again. */
  storeFor(module: GameModule, tag: TagContext): Store | undefined {
    if (this.#latest?.module !== module) {
      const latest: { module: GameModule; store?: Store } = (this.#latest = { module });
      play(module, tag).then(
        (store) => {
          latest.store = store;
          this.#host.requestUpdate();
        },
        (error: unknown) => tag.crash(error),
      );
    }
    return this.#latest.store;
  }
}

async function play({ view: { backdrop } }: GameModule, tag: TagContext): Promise<Store> {
  // The first task after a frame begins is the first after it is drawn.
  await new Promise(requestAnimationFrame);
  await nextTask();
  // The first number loads the browser's language data, which would otherwise lengthen the press of Play.
  tag.number(0);
  await nextTask();
  const game = backdrop.game();
  for (let left = backdrop.turns ?? 0; left;) {
    await nextTask();
    for (const hasTime = timeSlice(PAGE_SLICE); left && hasTime(); left--) game.step();
  }
  return new GameStore(game);
}
