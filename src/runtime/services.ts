import { createContext } from '@lit/context';
import type { BehaviorSubject, Observable } from 'rxjs';
import type { Game, Shape, Verdict } from '../engine/contract.ts';

/** A game in play, as elements see it. */
export interface Store<S extends Shape = Shape> {
  /** The player's view, renewed after each order and at most once a frame. */
  readonly snapshot$: BehaviorSubject<S['snapshot']>;
  /** What happened, heard just after the snapshot that shows it. */
  readonly events$: Observable<S['event']>;
  /** Once a frame while time runs: how far the next turn has come, from 0 to 1. */
  readonly progress$: BehaviorSubject<number>;
  /** Whether time is advancing. */
  readonly running$: BehaviorSubject<boolean>;
  /** False for a spectator, and for the picture behind the title screen. */
  readonly playable: boolean;
  /** For how other seats see the game. */
  readonly game: Pick<Game<S>, 'snapshot'>;
  /** By seat, the names of the people in a shared game. */
  readonly names?: readonly (string | undefined)[];
  /** True of an online game, whose time is the server's: `hold` and `finish` do nothing to it. */
  readonly shared?: boolean;
  /** Gives an order. The shell shows a refusal as the string `refused.<reason>`. */
  dispatch(command: S['command']): Promise<Verdict>;
  /** Stops time, without counting as a pause, until the returned function is called. */
  hold(): () => void;
  /** Lets the advisor play the player's seat to the end, as fast as it can. */
  finish(): void;
  /** What the player has selected, by id. */
  readonly selected$: BehaviorSubject<number | null>;
}

export type Facts = Record<string, string | number>;

/** What one tag offers its elements. Elements redraw when the language or the theme changes. */
export interface Table {
  /** The string for a key, in the tag's language. Numbers among the facts are formatted. */
  t(key: string, facts?: Facts): string;
  number(value: number): string;
  /** Fires when the language, the theme, a theme property or the pixel density changes. */
  readonly restyled$: Observable<void>;
  /** Whether the tag can be seen. Nothing is drawn while it cannot. */
  readonly visible$: BehaviorSubject<boolean>;
  /** Shows a passing note, which screen readers hear too. An empty one takes the last away. */
  tell(text: string): void;
  /** Speaks to screen readers only. */
  announce(text: string): void;
  /** Fetches a lazy part. */
  download<T>(load: () => Promise<T>): Promise<T>;
  /** Runs what the player asked for. A failure is reported, with a way to retry a download. */
  attempt(task: () => Promise<unknown>): Promise<boolean>;
  /** `need` adds files of `locales/`. */
  readonly language: { need(parts: string[]): Promise<void> };
}

export const tableContext = createContext<Table>(Symbol('table'));
export const storeContext = createContext<Store>(Symbol('store'));
