import type { TemplateResult } from 'lit';
import { BehaviorSubject } from 'rxjs';
import type { Online } from '../online/ui/context.ts';
import type { Services } from '../runtime/services.ts';
import type { State } from '../runtime/state.ts';
import type { DialogName, Dialogs } from '../ui/shell.ts';

/** Owns which dialog is open. A change of game closes it, and the end of a game opens the last screen. */
export class DialogManager implements Dialogs {
  readonly #services: Services;
  readonly #online$: State<Online | null>;
  readonly #view$ = new BehaviorSubject<TemplateResult | null>(null);
  #releaseClock?: () => void;

  /** The open dialog. */
  readonly view$: State<TemplateResult | null> = this.#view$;

  constructor(services: Services, online$: State<Online | null>) {
    this.#services = services;
    this.#online$ = online$;
    services.session.store$.subscribe(() => this.close());
    services.session.ended$.subscribe(() => void this.open('ending'));
  }

  open(name: DialogName): Promise<boolean> {
    const { tag, session } = this.#services;
    const { store } = session;
    return tag.attempt(async () => {
      // Time waits for the download too.
      const release = store?.hold();
      try {
        const [{ dialogView }] = await Promise.all([
          tag.download(() => import('./dialogs/index.ts')),
          tag.language.load(['dialogs']),
        ]);
        const view = await dialogView(name, this.#services, this.#online$.value);
        if (store === session.store) this.#show(view, store?.hold());
      } finally {
        release?.();
      }
    });
  }

  close(): void {
    this.#show(null);
  }

  #show(view: TemplateResult | null, releaseClock?: () => void): void {
    this.#releaseClock?.();
    this.#releaseClock = releaseClock;
    this.#view$.next(view);
  }
}
