import type { Observable } from 'rxjs';
import type { Game, Shape, Verdict } from '../engine/contract.ts';
import type { Extras } from './extras.ts';
import type { Instances } from './instances.ts';
import type { State } from './state.ts';

/** A game in play, as elements see it. */
export interface Store<S extends Shape = Shape> {
  /** The player's view, renewed after each order and at most once a frame. */
  readonly snapshot$: State<S['snapshot']>;
  /** What happened. Each event comes just after the snapshot that shows it. */
  readonly events$: Observable<S['event']>;
  /** Once a frame while time runs: how far the next turn has come, from 0 to 1. */
  readonly progress$: State<number>;
  /** Whether time is advancing. */
  readonly running$: State<boolean>;
  /** Whether the advisor has been asked to finish the game. */
  readonly finishing$: State<boolean>;
  /** What the player has selected, by id. */
  readonly selected$: State<number | null>;
  /** False for a spectator, and for the picture behind the title screen. */
  readonly playable: boolean;
  /** True of an online game, whose time is the server's: `hold` and `finish` do nothing to it. */
  readonly shared: boolean;
  /** By seat, the names of the people in a shared game. */
  readonly names?: readonly (string | undefined)[];
  /** The game itself, for reading only. */
  readonly game: Omit<Game<S>, 'dispatch' | 'step' | 'listen'>;
  /** State that the game's elements share, and that lasts as long as this game. */
  readonly instances: Instances;
  /** The part of that state that also outlives the page. */
  readonly extras: Extras;
  /** Gives an order. The shell shows a refusal as the string `refused.<reason>`. */
  dispatch(command: S['command']): Promise<Verdict>;
  select(id: number | null): void;
  /** Stops time, without counting as a pause, until the returned function is called. */
  hold(): () => void;
  /** Lets the advisor play the player's seat to the end, as fast as it can. */
  finish(): void;
}
