import { BehaviorSubject, Subject, Subscription } from 'rxjs';
import { DukesError } from '../engine/error.ts';
import { Language } from './language.ts';
import { lazy } from './lazy.ts';
import type { Preferences } from './preferences.ts';
import type { Facts } from './language.ts';
import { Setup } from './setup.ts';
import { watchDensity, watchLanguage, watchVisibility } from './surroundings.ts';

export interface Fault {
  error: DukesError;
  retry?: () => void;
}

/** One tag's dealings with its page and its player, whatever the game: settings, words, sight and faults. */
export class TagContext {
  readonly restyled$ = new Subject<void>();
  readonly visible$ = new BehaviorSubject(false);
  readonly notes$ = new Subject<string>();
  readonly announcements$ = new Subject<string>();
  readonly fault$ = new BehaviorSubject<Fault | null>(null);
  readonly preferences: Preferences = {};
  readonly element: HTMLElement;
  readonly setup: Setup;
  readonly language = new Language((load) => this.download(load));
  #watches = new Subscription();
  #language = '';

  constructor(element: HTMLElement) {
    this.element = element;
    this.setup = new Setup(element);
  }

  connect(): void {
    this.#watches = watchVisibility(this.element, this.restyled$).subscribe((visible) => {
      if (visible === this.visible$.value) return;
      this.visible$.next(visible);
      // A hidden tag is not told of changes to its theme.
      if (visible) this.restyled$.next();
    });
    this.#watches.add(watchDensity().subscribe(() => this.restyled$.next()));
    this.#watches.add(watchLanguage(this.element).subscribe(() => this.followLanguage()));
  }

  disconnect(): void {
    this.#watches.unsubscribe();
    this.visible$.next(false);
  }

  get hasFocus(): boolean {
    return this.element.matches(':focus-within');
  }

  t(key: string, facts?: Facts): string {
    return this.language.find(key, facts) ?? key;
  }

  number(value: number): string {
    return this.language.number(value);
  }

  notify(text: string): void {
    this.notes$.next(text);
  }

  announce(text: string): void {
    this.announcements$.next(text);
  }

  download<T>(load: () => Promise<T>): Promise<T> {
    return lazy(this.setup.get('baseUrl'), load);
  }

  /** Takes up the language that the settings now ask for. Never rejects. */
  async followLanguage(again = false): Promise<void> {
    const wanted = this.setup.language;
    if (wanted === this.#language && !again) return;
    this.#language = wanted;
    await this.attempt(async () => {
      await this.language.use(this.#language);
      this.restyled$.next();
    });
  }

  /** Enters or leaves full screen. The tag itself is enlarged, or it could fall out of view and stop the clock. */
  expand(): Promise<boolean> {
    const { element } = this;
    return this.attempt(() =>
      element.matches(':fullscreen') ? element.ownerDocument.exitFullscreen() : element.requestFullscreen(),
    );
  }

  /** Tells the host page. */
  emit(type: string, detail: object = {}): void {
    const init = { bubbles: true, composed: true, detail: { mode: this.setup.get('mode'), ...detail } };
    this.element.dispatchEvent(new CustomEvent(`dukes-${type}`, init));
  }

  /** Tells both the player and the host page of a fault. */
  report(thrown: unknown, retry?: () => void): void {
    const error = thrown instanceof DukesError ? thrown : new DukesError('unexpected', String(thrown));
    this.fault$.next({ error, retry: error.code.endsWith('download-failed') ? retry : undefined });
    this.emit('error', { code: error.code, message: error.message });
  }

  explain(error: DukesError): string {
    return this.language.find(`error.${error.code}`, error.facts) ?? error.message;
  }

  /** Runs what the player asked for. A failure is reported, with a way to retry a download. */
  async attempt(task: () => Promise<unknown>): Promise<boolean> {
    try {
      await task();
      return true;
    } catch (error) {
      this.report(error, () => void this.attempt(task));
      return false;
    }
  }
}
