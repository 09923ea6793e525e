import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { merge } from 'rxjs';
import type { Services } from '../runtime/services.ts';
import type { Session } from '../runtime/session.ts';
import { BaseElement } from './base-element.ts';
import { servicesContext, shellContext } from './contexts.ts';
import type { Shell } from './shell.ts';
import { StreamController } from './stream-controller.ts';

/** A screen, a bar or a dialog around a game. It renders again when the screen or a setting changes. */
export class ShellElement extends BaseElement {
  @consume({ context: servicesContext }) protected services!: Services;
  @consume({ context: shellContext }) protected shell!: Shell;

  constructor() {
    super();
    new StreamController(this, () => merge(this.session.screen$, this.tag.settings.changes$));
  }

  protected get session(): Session {
    return this.services.session;
  }

  /** An update that was due when the screen changed would meet the next screen's game. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** A button whose text is the string `key`. */
  protected button(key: string, onClick: () => unknown, className = ''): TemplateResult {
    return html`<button type="button" class=${className} @click=${onClick}>${this.t(key)}</button>`;
  }
}
