import type { Game } from '../engine/contract.ts';
import type { GameModule } from './game-module.ts';
import { GameStore } from './game-store.ts';
import type { Services } from './services.ts';
import { nextTask } from './ticks.ts';

/** Shows a replay over the game in play, and gives that game its pause and speed back afterwards. */
export class ReplayPlayer {
  readonly #services: Services;
  #clockBefore = { paused: false, speed: 1 };

  constructor(services: Services) {
    this.#services = services;
  }

  show(module: GameModule, game: Game): void {
    const { tag, session, clock } = this.#services;
    const replaced = session.screen.replay?.player;
    this.#clockBefore = replaced
      ? replaced.#clockBefore
      : { paused: clock.paused, speed: clock.speed$.value };
    tag.clearFault();
    const store = new GameStore(game, { realTime: !!module.time?.pace, spectate: true });
    session.showReplay(module, store, this);
    tag.settings.switchMode(module.rules.mode);
    clock.setSpeed(1);
  }

  playFromStart(): void {
    const { session, clock } = this.#services;
    session.screen.replay?.store.seek(0);
    clock.setPaused(false);
  }

  /** Time waits for a far seek, which takes several tasks. */
  async goToTurn(turn: number): Promise<void> {
    const { session } = this.#services;
    const { store } = session.screen.replay!;
    const position = turn - store.game.turn + store.game.tape!.position;
    const release = store.hold();
    while (session.store === store && !store.seek(position)) await nextTask();
    release();
  }

  close(): void {
    const { tag, session, clock } = this.#services;
    const { replay, module } = session.screen;
    if (!replay) return;
    clock.setPaused(this.#clockBefore.paused);
    clock.setSpeed(this.#clockBefore.speed);
    tag.settings.switchMode(module!.rules.mode);
    session.closeReplay();
  }
}
