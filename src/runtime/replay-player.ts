import type { Game } from '../engine/contract.ts';
import type { Clock } from './clock.ts';
import type { GameModule } from './game-module.ts';
import { GameStore } from './game-store.ts';
import type { Session } from './session.ts';
import type { TagContext } from './tag-context.ts';

/** Shows replays over the game in play, and gives that game its pause and speed back afterwards. */
export class ReplayPlayer {
  readonly #tag: TagContext;
  readonly #session: Session;
  readonly #clock: Clock;
  #clockBefore = { paused: false, speed: 1 };

  constructor(tag: TagContext, session: Session, clock: Clock) {
    this.#tag = tag;
    this.#session = session;
    this.#clock = clock;
  }

  show(module: GameModule, game: Game): void {
    const clock = this.#clock;
    if (!this.#session.screen.replay) this.#clockBefore = { paused: clock.paused, speed: clock.speed$.value };
    this.#tag.clearFault();
    this.#session.showReplay(module, new GameStore(game, { realTime: !!module.time?.pace, spectate: true }));
    this.#tag.settings.switchMode(module.rules.mode);
    clock.setSpeed(1);
  }

  seek(position: number): void {
    this.#session.screen.replay?.store.seek(position);
  }

  playFromStart(): void {
    this.seek(0);
    this.#clock.setPaused(false);
  }

  close(): void {
    const { replay, module } = this.#session.screen;
    if (!replay) return;
    this.#clock.setPaused(this.#clockBefore.paused);
    this.#clock.setSpeed(this.#clockBefore.speed);
    this.#tag.settings.switchMode(module!.rules.mode);
    this.#session.closeReplay();
  }
}
