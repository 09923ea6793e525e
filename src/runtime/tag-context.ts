import { BehaviorSubject, merge, skip, Subject, Subscription, tap } from 'rxjs';
import { asDukesError, type DukesError } from '../engine/error.ts';
import type { GameList } from './game-module.ts';
import { Language, type Facts } from './language.ts';
import { lazy } from './lazy.ts';
import { watchAttributes, watchDensity, watchLanguage } from './page-watchers.ts';
import { Preferences } from './preferences.ts';
import { Presence } from './presence.ts';
import { SettingsStore } from './settings-store.ts';
import type { Control } from './settings.ts';
import type { State } from './state.ts';
import { StorageKey } from './storage-key.ts';

export interface Fault {
  error: DukesError;
  retry?: () => void;
}

/** What one tag offers all its code, whatever the game: settings, strings, and a voice to the player and the page. */
export class TagContext {
  readonly element: HTMLElement;
  readonly settings: SettingsStore;
  readonly storage: StorageKey;
  readonly preferences: Preferences;
  readonly language: Language;
  readonly presence: Presence;

  readonly #restyled$ = new Subject<void>();
  readonly #visible$ = new BehaviorSubject(false);
  readonly #notes$ = new Subject<string>();
  readonly #announcements$ = new Subject<string>();
  readonly #fault$ = new BehaviorSubject<Fault | null>(null);
  readonly #crash$ = new BehaviorSubject<unknown>(null);
  #whileConnected = new Subscription();
  #wantedLanguage?: string;

  /** Fires when the language, the theme, a theme property or the pixel density changes. */
  readonly restyled$ = this.#restyled$.asObservable();
  /** Whether any of the tag's elements can be seen. Nothing is drawn while none can. */
  readonly visible$: State<boolean> = this.#visible$;
  readonly notes$ = this.#notes$.asObservable();
  readonly announcements$ = this.#announcements$.asObservable();
  /** The fault on show, which stays until it is dismissed or a game begins. */
  readonly fault$: State<Fault | null> = this.#fault$;
  /** The latest error that no code expected. The tag reports it, once the page can be listening. */
  readonly crash$: State<unknown> = this.#crash$;

  constructor(element: HTMLElement, games: GameList) {
    this.element = element;
    this.presence = new Presence(element);
    this.settings = new SettingsStore(element, Object.keys(games));
    this.storage = new StorageKey(element, this.settings);
    this.preferences = new Preferences(this.storage);
    const bundled = Object.assign({}, ...Object.values(games).map(({ english }) => english));
    this.language = new Language((load) => this.download(load), bundled);

    const theme$ = this.settings.select(() => this.settings.get('theme')).pipe(skip(1));
    merge(theme$, this.language.changes$).subscribe(() => this.restyle());
    this.settings.changes$.subscribe(() => this.#followLanguage());
  }

  connect(): void {
    const { element, settings } = this;
    settings.reconcile();
    const onVisibility = (visible: boolean): void => {
      this.#visible$.next(visible);
      // A hidden tag is not told of changes to its theme.
      if (visible) this.restyle();
    };
    this.#whileConnected = merge(
      watchAttributes(element).pipe(tap(() => settings.reconcile())),
      this.presence.watch(this.restyled$).pipe(tap(onVisibility)),
      watchDensity().pipe(tap(() => this.restyle())),
      watchLanguage(element).pipe(tap(() => this.#followLanguage())),
    ).subscribe({ error: (error: unknown) => this.crash(error) });
    this.#followLanguage();
  }

  disconnect(): void {
    this.#whileConnected.unsubscribe();
    this.#visible$.next(false);
  }

  get hasFocus(): boolean {
    return this.presence.hasFocus;
  }

  /** Whether the site leaves a control in. A full screen would leave the page's own layout behind. */
  offers(control: Control): boolean {
    if (control === 'fullscreen' && this.settings.get('layout') === 'custom') return false;
    return !this.settings.get('hide')?.includes(control);
  }

  /** The string for a key, in the tag's language. Numbers among the facts are formatted. */
  t(key: string, facts?: Facts): string {
    return this.language.find(key, facts) ?? key;
  }

  number(value: number): string {
    return this.language.number(value);
  }

  /** A fault in the player's language. */
  explain(error: DukesError): string {
    return this.language.find(`error.${error.wording}`, error.facts) ?? error.message;
  }

  /** Loads the language that the settings ask for, and follows them from then on. Never rejects. */
  async loadLanguage(): Promise<void> {
    this.#wantedLanguage = this.settings.language;
    await this.attempt(() => this.language.use(this.#wantedLanguage!));
  }

  /** Has every element render and paint again. */
  restyle(): void {
    this.#restyled$.next();
  }

  /** Shows a passing note, which screen readers hear too. An empty one takes the last away. */
  notify(text: string): void {
    this.#notes$.next(text);
  }

  /** Speaks to screen readers only. */
  announce(text: string): void {
    this.#announcements$.next(text);
  }

  /** Fires `dukes-<type>` for the host page. */
  emit(type: string, detail: object = {}): void {
    const init = { bubbles: true, composed: true, detail: { mode: this.settings.get('mode'), ...detail } };
    this.element.dispatchEvent(new CustomEvent(`dukes-${type}`, init));
  }

  /** Tells the site's owner, and not the player, of a mistake in an attribute or a link. */
  warn(code: string, message: string): void {
    console.warn(`<dukes-of-the-realm> ${message}`);
    this.emit('error', { code, message });
  }

  /** Tells both the player and the host page of a fault. */
  report(thrown: unknown, retry?: () => void): void {
    const error = asDukesError(thrown);
    this.#fault$.next({ error, retry: error.code.endsWith('download-failed') ? retry : undefined });
    this.emit('error', { code: error.code, message: error.message });
  }

  /** For an error in the tag's own machinery, such as a render that throws. */
  crash(error: unknown): void {
    console.error(error);
    this.#crash$.next(error);
  }

  clearFault(): void {
    this.#fault$.next(null);
  }

  /** Runs what the player asked for, and answers whether it succeeded. A failed download gets a Retry button. */
  async attempt(task: () => Promise<unknown>): Promise<boolean> {
    try {
      await task();
      return true;
    } catch (error) {
      this.report(error, () => void this.attempt(task));
      return false;
    }
  }

  /** Fetches a lazy part. Wrap every `import()` in it. */
  download<T>(load: () => Promise<T>): Promise<T> {
    return lazy(this.settings.get('baseUrl'), load);
  }

  /** The tag itself is enlarged, or it could fall out of view and stop the clock. */
  toggleFullscreen(): Promise<boolean> {
    const { element } = this;
    return this.attempt(() =>
      element.matches(':fullscreen') ? element.ownerDocument.exitFullscreen() : element.requestFullscreen(),
    );
  }

  #followLanguage(): void {
    if (this.#wantedLanguage && this.#wantedLanguage !== this.settings.language) void this.loadLanguage();
  }
}
