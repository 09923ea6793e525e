import { consume } from '@lit/context';
import { ShellElement } from '../../ui/shell-element.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { onlineContext } from '../context.ts';
import type { Online } from '../index.ts';

/** An element of online play. It renders again when the room or the account changes. */
export class OnlineElement extends ShellElement {
  @consume({ context: onlineContext }) protected online!: Online;

  constructor() {
    super();
    new StreamController(this, () => this.online.changed$);
  }
}
