import type { Game, Tape } from '../engine/contract.ts';
import { define } from '../ui/define.ts';
import { ReplayBar } from '../ui/replay-bar.ts';
import type { GameModule } from './game-module.ts';
import type { Session } from './session.ts';
import { GameStore } from './game-store.ts';

/** Milliseconds that checking a replay may keep the page busy at a stretch. */
const SLICE = 30;

type Shelved = Pick<Session, 'store' | 'module' | 'again'> & { paused: boolean; speed: number };

/**
 * Shows replays in place of the game in play, which waits, stopped, with its autosave still watching. A replay
 * is given neither an autosave nor a voice on the host page.
 */
export class Theatre {
  readonly #session: Session;
  #shelved?: Shelved;

  constructor(session: Session) {
    this.#session = session;
    define({ 'dukes-replay-bar': ReplayBar });
    // Quitting or starting another game ends the one that waited.
    session.changed$.subscribe(() => session.store || (this.#shelved = undefined));
  }

  /** Plays a replay through once, which finds any damage before it is shown and lays its keyframes. */
  async rehearse(tape: Tape): Promise<void> {
    while (tape.position < tape.length) {
      const end = performance.now() + SLICE;
      while (tape.position < tape.length && performance.now() < end) tape.seek(tape.position + 1);
      if (tape.position < tape.length) await new Promise((resume) => setTimeout(resume));
    }
    tape.seek(0);
  }

  show(module: GameModule, game: Game): void {
    const session = this.#session;
    const { tag, store: before, again, speed$ } = session;
    const paused = tag.setup.get('paused');
    const shelved = this.#shelved ?? {
      store: before,
      module: session.module,
      again,
      paused,
      speed: speed$.value,
    };
    const store = new GameStore(game, { realTime: !!module.pace, spectate: true });
    store.refusals$.subscribe((reason) => tag.notify(tag.t(`refused.${reason}`)));
    tag.fault$.next(null);
    this.#swap(store, module, 1);
    this.#shelved = shelved;
  }

  seek(position: number): void {
    const store = this.#session.store!;
    store.game.tape!.seek(position);
    store.progress$.next(0);
    store.snapshot$.next(store.game.snapshot());
    // The clock stops at the end, and must start again from anywhere else.
    this.#session.retime();
  }

  /** Plays from the start. */
  replay(): void {
    this.seek(0);
    this.#session.setPaused(false);
  }

  /** Goes back to the game that waited, or else to the title screen. */
  leave(): void {
    const session = this.#session;
    if (!this.#shelved) return;
    const { store, module, again, paused, speed } = this.#shelved;
    this.#shelved = undefined;
    session.again = again;
    session.setPaused(paused);
    this.#swap(store, module!, speed);
    if (store?.game.over) session.ended$.next();
    if (!store) void session.saves.look();
  }

  #swap(store: GameStore | null, module: GameModule, speed: number): void {
    const session = this.#session;
    const { setup } = session.tag;
    const before = session.store;
    session.store = store;
    session.module = module;
    before?.setPace(0);
    setup.switchTo(module.rules.mode);
    session.speed$.next(speed);
  }
}
