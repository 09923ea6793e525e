import { LitElement } from 'lit';

/** Any element inside the tag. It renders into the tag's one shadow root, and its events stay there. */
export class Inner extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Context's events are composed, so a page that listens in the capture phase would hear them first. */
  override dispatchEvent(event: Event): boolean {
    const fields: Partial<{ isTrusted: boolean }> = { ...event };
    delete fields.isTrusted;
    return super.dispatchEvent(
      event.composed ? Object.assign(new Event(event.type, { bubbles: true }), fields) : event,
    );
  }
}
