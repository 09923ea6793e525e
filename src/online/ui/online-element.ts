import { consume } from '@lit/context';
import { ShellElement } from '../../ui/shell-element.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { onlineContext, type Online } from './context.ts';

/** An element of online play. It renders again when the guest changes. */
export class OnlineElement extends ShellElement {
  @consume({ context: onlineContext }) protected online!: Online;

  constructor() {
    super();
    new StreamController(this, () => this.online.accounts.changes$);
  }

  /** Focuses the first match, once it has been rendered. */
  protected async focusAfterUpdate(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }
}
