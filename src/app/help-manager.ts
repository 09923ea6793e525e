import { BehaviorSubject, combineLatest, distinctUntilChanged, map, merge, Subject } from 'rxjs';
import type { HelpKind } from '../runtime/game-module.ts';
import type { Services } from '../runtime/services.ts';
import type { State } from '../runtime/state.ts';
import { define } from '../ui/define.ts';
import type { Help } from '../ui/shell.ts';

type HelpElements = { [Kind in HelpKind]?: HTMLElement };

/** Owns the guide, the hint and the sound that are on show. Sound follows the player's preference. */
export class HelpManager implements Help {
  readonly #services: Services;
  readonly #elements$ = new BehaviorSubject<HelpElements>({});
  readonly #shown$ = new Subject<HelpKind>();

  readonly elements$: State<HelpElements> = this.#elements$;
  readonly shown$ = this.#shown$.asObservable();

  constructor(services: Services) {
    this.#services = services;
    const { session, tag } = services;
    session.store$.subscribe((store) => {
      this.#elements$.next({});
      // A guide that was running when the game was left carries on.
      if (store?.playable && store.extras.get('guide') && tag.offers('guide')) void this.show('guide');
    });
    const soundOn$ = merge(tag.preferences.values$, tag.settings.changes$).pipe(
      map(() => !!tag.preferences.values.sound && tag.offers('sound')),
      distinctUntilChanged(),
    );
    combineLatest([session.store$, soundOn$]).subscribe(([store, soundOn]) => {
      if (store && soundOn) void this.show('sound');
      else this.close('sound');
    });
  }

  show(kind: HelpKind): Promise<boolean> {
    const { tag, session } = this.#services;
    const { store } = session;
    const { help, rules } = session.module!;
    return tag.attempt(async () => {
      const [{ default: element }] = await Promise.all([
        tag.download(help[kind]),
        tag.language.load([(kind === 'guide' && help.guideStrings) || `${rules.mode}-help`]),
      ]);
      // The game may have been left, or sound turned off, during the download.
      if (store !== session.store || (kind === 'sound' && !tag.preferences.values.sound)) return;
      const name = `dukes-${rules.mode}-${kind}`;
      define({ [name]: element });
      this.#elements$.next({ ...this.#elements$.value, [kind]: document.createElement(name) });
      this.#shown$.next(kind);
    });
  }

  close(kind: HelpKind): void {
    this.#elements$.next({ ...this.#elements$.value, [kind]: undefined });
  }

  /** Shows the guide to a player who has just begun this game for the first time. A scenario teaches in its own way. */
  offerGuide(): void {
    const { tag, session } = this.#services;
    const { store, module } = session;
    if (
      !store?.playable ||
      store.game.turn ||
      store.snapshot$.value.scenario ||
      tag.settings.get('autostart')
    )
      return;
    if (tag.preferences.values[store.game.mode] || !tag.offers('guide')) return;
    if (module!.help.suitsGuide?.(store.snapshot$.value) ?? true) void this.show('guide');
  }
}
