import { LitElement, type CSSResultGroup } from 'lit';
import type { TagContext } from '../runtime/tag-context.ts';
import { adoptStyles } from './adopt-styles.ts';

/**
 * An element that renders into the shadow root around it, so that parts, ARIA references and focus need no
 * forwarding. Its `static styles` go to that root too, so they must be scoped by the element's name.
 */
export abstract class LightElement extends LitElement {
  static override styles: CSSResultGroup = [];

  protected abstract tag: TagContext;
  #crashed = false;

  /** The root that holds what this element renders. */
  get styleRoot(): ShadowRoot {
    return this.renderRoot.getRootNode() as ShadowRoot;
  }

  protected override createRenderRoot(): HTMLElement | ShadowRoot {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.styleRoot, (this.constructor as typeof LitElement).elementStyles);
  }

  /** Tells the tag of a failed render, once. A child that fails to start tells only the window, during this call. */
  protected override performUpdate(): void {
    const crash = (error: unknown): void => {
      if (!this.#crashed) this.tag.crash(error);
      this.#crashed = true;
    };
    const onError = ({ error, message }: ErrorEvent): void => crash(error ?? message);
    window.addEventListener('error', onError);
    try {
      super.performUpdate();
    } catch (error) {
      crash(error);
    } finally {
      window.removeEventListener('error', onError);
    }
  }

  /** Context's events are composed, so the host page would hear them if it listened in the capture phase. */
  override dispatchEvent(event: Event): boolean {
    return super.dispatchEvent(event.composed ? uncomposedCopy(event) : event);
  }
}

/** A bubbling event with the same type and payload, which stays inside one shadow root. */
export function uncomposedCopy(event: Event): Event {
  const { isTrusted, ...payload } = event;
  return Object.assign(new Event(event.type, { bubbles: true }), payload);
}
