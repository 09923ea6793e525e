import type { Observable } from 'rxjs';
import type { HelpKind } from '../runtime/game-module.ts';
import type { TagContext } from '../runtime/tag-context.ts';

export type DialogName = 'menu' | 'settings' | 'saves' | 'manual' | 'briefing' | 'ending';

/** One dialog at a time, over the game. Time stands still while it is open. */
export interface Dialogs {
  /** Answers whether it could be downloaded. */
  open(name: DialogName): Promise<boolean>;
  close(): void;
}

/** The guide, a hint and sound. Unlike dialogs they let time run, and they end with the game. */
export interface Help {
  /** Fires each time that one is shown. */
  readonly shown$: Observable<HelpKind>;
  /** Shows one afresh, and answers whether it could be downloaded. */
  show(kind: HelpKind): Promise<boolean>;
  close(kind: HelpKind): void;
}

/** The element around all others, as those below `app/` may use it. */
export interface Shell extends HTMLElement {
  readonly tag: TagContext;
  /** The control that has the focus, here or in a bound element. */
  readonly focused: HTMLElement | null;
  readonly dialogs: Dialogs;
  readonly help: Help;
  /** Runs a task that starts a game for the player: reports a failure, lets time run and offers the guide. */
  start(task: () => Promise<void>, options?: { paused?: boolean }): Promise<boolean>;
  /** Takes the player into the game: the one in play, or else one left unfinished, or else a new one. */
  play(): Promise<void>;
  /** Takes the focus from a control that is about to go, and passes it on to the game or the main button. */
  passFocus(): void;
  /** Downloads what a public element holds outside the tag's own screen. */
  createOutlet(element: HTMLElement): Promise<Element>;
}
