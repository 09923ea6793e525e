import type { ReactiveController } from 'lit';
import { filter, fromEvent, map, merge, skip, switchMap, type Subscription } from 'rxjs';
import { allRendered } from '../ui/deep-dom.ts';
import type { AppShell } from './shell.ts';

/** Milliseconds after a press of the toolbar within which a note is taken to answer it. */
const ANSWER_TIME = 1500;

/** Dialogs, hints and notes are the tag's. This scrolls to one that answers the player in a bound element. */
export class RevealController implements ReactiveController {
  readonly #host: HTMLElement & { shell: AppShell };
  #subscription?: Subscription;

  constructor(host: HTMLElement & { shell: AppShell; addController(controller: ReactiveController): void }) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const { dialogs, help, tag } = host.shell;
    const dialog$ = dialogs.view$.pipe(
      skip(1),
      filter(Boolean),
      map(() => '.dialog'),
    );
    const hint$ = help.shown$.pipe(
      filter((kind) => kind === 'hint'),
      map(() => '.advice, .note'),
    );
    // Most notes are news, which must not move the page.
    const note$ = fromEvent(host, 'click').pipe(
      filter(() => !!host.querySelector('dukes-toolbar-view')),
      switchMap(({ timeStamp }) =>
        tag.notes$.pipe(filter(() => performance.now() - timeStamp < ANSWER_TIME)),
      ),
      map(() => '.note'),
    );
    const withFocus$ = merge(dialog$, hint$).pipe(filter(() => host.matches(':focus-within')));
    this.#subscription = merge(withFocus$, note$).subscribe((selector) => void this.#reveal(selector));
  }

  hostDisconnected(): void {
    this.#subscription?.unsubscribe();
  }

  async #reveal(selector: string): Promise<void> {
    const { shell } = this.#host;
    if (shell.isPoster && selector === '.dialog') return shell.play();
    await allRendered(shell);
    const card = shell.querySelector(selector);
    const { top = 0, bottom = 0 } = card?.getBoundingClientRect() ?? {};
    // The middle of the window is clear of a page's sticky header.
    if (top < 0 || bottom > innerHeight) card?.scrollIntoView({ block: 'center' });
  }
}
