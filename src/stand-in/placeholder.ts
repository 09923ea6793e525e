import host from '../app/host.css';
import { create, createSheet, keyword, TAG, waitsForPress } from './dom.ts';
import type { MainScript } from './main-script.ts';
import { Poster } from './poster.ts';
import posterStyles from './poster.css';

/** What the stand-in uses of the tag. One whose script could not run has no `play`. */
type Tag = HTMLElement & { ready?: Promise<void>; play?(): Promise<void> };

export type Status = 'idle' | 'loading' | 'failed';

/** Holds the box of one tag that is not yet upgraded, and has its game fetched when the time comes. */
export class Placeholder {
  readonly #tag: Tag;
  readonly #mainScript: MainScript;
  readonly #poster: Poster;
  #status: Status = 'idle';
  #loading?: string;

  /** Whether the visitor has asked to play. */
  pressed = false;

  constructor(tag: Tag, mainScript: MainScript) {
    this.#tag = tag;
    this.#mainScript = mainScript;
    this.#poster = new Poster(tag, () => this.#press());
    const root = tag.attachShadow({ mode: 'open' });
    // With the tag's own `host.css`, the box is the one that the game will have.
    root.adoptedStyleSheets = [host, posterStyles].map(createSheet);
    root.append(this.#poster.frame, create('slot'));
    // A page may wait for this at once. The upgrade replaces it with the tag's own, which it then follows.
    tag.ready = customElements.whenDefined(TAG).then(() => {
      customElements.upgrade(tag);
      return tag.ready;
    });
    void tag.ready.then(() => (this.pressed ? tag.play?.() : undefined));
  }

  /** Follows the tag's attributes. */
  update(): void {
    const loading = keyword(this.#tag, 'loading');
    if (loading !== this.#loading && loading && loading !== 'lazy' && loading !== 'click')
      this.#report('bad-attribute', `loading="${loading.slice(0, 60)}" is ignored: it accepts lazy, click.`);
    this.#loading = loading;
    this.#poster.update(this.#status);
  }

  /** The tag, or an element that shows its game, is near the screen. */
  approach(): void {
    if (this.#status === 'idle' && !waitsForPress(this.#tag)) void this.#fetch();
  }

  #press(): void {
    // Trying again repeats what failed, which may have been only the download.
    this.pressed = waitsForPress(this.#tag) || this.#status !== 'failed';
    if (this.#status !== 'loading') void this.#fetch();
  }

  async #fetch(): Promise<void> {
    this.#status = 'loading';
    this.update();
    try {
      await this.#mainScript.fetch(this.#tag);
    } catch (error) {
      this.#status = 'failed';
      this.pressed = false;
      this.update();
      this.#report('download-failed', `The game could not be downloaded: ${(error as Error).message}`);
    }
  }

  #report(code: string, message: string): void {
    const detail = { mode: keyword(this.#tag, 'mode') || 'conquest', code, message };
    const emit = (): void => {
      console.warn(`<${TAG}> ${message}`);
      this.#tag.dispatchEvent(new CustomEvent('dukes-error', { bubbles: true, composed: true, detail }));
    };
    // Scripts further down the page get the chance to listen.
    if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', emit);
    else setTimeout(emit);
  }
}
