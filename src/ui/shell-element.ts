import { html, type TemplateResult } from 'lit';
import type { Session } from '../runtime/session.ts';
import { BaseElement } from './base-element.ts';
import type { Shell } from './shell.ts';

/** An element of the shell's own: a bar, a screen or a dialog. */
export class ShellElement extends BaseElement {
  protected get shell(): Shell {
    return (this.#shell ??= this.closest<Shell>('dukes-shell')!);
  }

  #shell?: Shell;

  protected get session(): Session {
    return this.shell.session;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.session.changed$);
  }

  protected turnLabel(turn: number, over?: boolean): string {
    return this.t(...(this.session.module!.turnLabel?.(turn, over) ?? ['toolbar.turn', { turn }]));
  }

  /** A button whose text is the string `key`. */
  protected button(key: string, press: () => unknown, style = ''): TemplateResult {
    return html`<button type="button" class=${style} @click=${press}>${this.t(key)}</button>`;
  }
}
