import { html, type TemplateResult } from 'lit';
import type { Session } from '../../runtime/session.ts';

/** Shows the online menu or the lobby in place of the title card. */
export class StartScreens {
  readonly #session: Session;
  #lastShown?: TemplateResult;

  constructor(session: Session) {
    this.#session = session;
  }

  get showing(): boolean {
    return !!this.#lastShown && this.#session.screen.startScreen === this.#lastShown;
  }

  showMenu(): void {
    this.#show(html`<dukes-hall></dukes-hall>`);
  }

  showLobby(): void {
    this.#show(html`<dukes-lobby></dukes-lobby>`);
  }

  #show(screen: TemplateResult): void {
    this.#lastShown = screen;
    this.#session.showStartScreen(screen);
  }
}
