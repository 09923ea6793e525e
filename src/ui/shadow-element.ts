import type { CSSResultGroup } from 'lit';
import type { Shape } from '../engine/contract.ts';
import { GameElement } from './game-element.ts';
import controls from './controls.css';
import { HighlightController } from './highlight.ts';
import { uncomposedCopy } from './light-element.ts';

/**
 * A game's element with a shadow root of its own, so that its look does not depend on where it stands.
 * A subclass lists `ShadowElement.styles` before its own, to have the shared controls.
 */
export class ShadowElement<S extends Shape = Shape> extends GameElement<S> {
  static override styles: CSSResultGroup = controls;

  constructor() {
    super();
    new HighlightController(this, () => this.store);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow({ mode: 'open' });
    // A child's request for context stops at this root, and is asked again from outside it.
    root.addEventListener('context-request', (request) => this.dispatchEvent(uncomposedCopy(request)));
    return root;
  }
}
