import type { CSSResultGroup } from 'lit';
import type { Shape } from '../engine/contract.ts';
import { GameElement } from './game-element.ts';
import controls from './controls.css';
import { HighlightController } from './highlight.ts';
import { uncomposedCopy } from './light-element.ts';

/**
 * A game's element with a shadow root to itself, so that its look does not depend on where it stands. As the
 * view of a public element on the tag's own screen, it takes that element's root, so `:host` is what `::part` styles.
 * A subclass lists `ShadowElement.styles` before its own, to have the shared controls.
 */
export class ShadowElement<S extends Shape = Shape> extends GameElement<S> {
  static override styles: CSSResultGroup = controls;

  constructor() {
    super();
    new HighlightController(this, () => this.store);
  }

  /** The element that `:host` styles. */
  protected get box(): HTMLElement {
    return this.styleRoot.host as HTMLElement;
  }

  protected override createRenderRoot(): HTMLElement | ShadowRoot {
    const hasOwnRoot = !!this.parentElement;
    const root = hasOwnRoot ? this.attachShadow({ mode: 'open' }) : (this.parentNode as ShadowRoot);
    // A request for context stops at this root, and is asked again from outside it.
    root.addEventListener('context-request', (request) => root.host.dispatchEvent(uncomposedCopy(request)));
    if (hasOwnRoot) return root;
    this.style.display = 'contents';
    return this;
  }
}
