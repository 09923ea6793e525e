import { html, type TemplateResult } from 'lit';
import { CLOSE } from '../glyphs.ts';
import { icon } from '../icon.ts';
import { ShellElement } from '../shell-element.ts';
import styles from './dialog.css';

/** A card over the game. It is not a modal `<dialog>`, which would freeze the host page too. */
export abstract class Dialog extends ShellElement {
  static override styles = styles;

  protected abstract heading(): string;
  protected abstract body(): TemplateResult;

  protected override render(): TemplateResult {
    return html`<div class="card dialog" part="dialog" role="dialog" aria-labelledby="dialog-heading">
      <div class="row heading">
        <h2 id="dialog-heading">${this.heading()}</h2>
        <button class="quiet" aria-label=${this.t('dialog.close')} @click=${() => this.shell.close()}>${icon(CLOSE)}</button>
      </div>
      ${this.body()}
    </div>`;
  }

  protected override firstUpdated(): void {
    if (!this.shell.matches(':focus-within')) return;
    const first = this.querySelector<HTMLElement>('.primary') ?? this.querySelector('button');
    first?.focus({ preventScroll: true });
  }

  /** The button that leaves the game for its foyer, if it has one. */
  protected foyerButton(style?: string): TemplateResult | undefined {
    const { session, shell } = this;
    const { foyer, rules } = session.module!;
    const enter = foyer?.(session);
    return enter && this.button(`foyer.${rules.mode}`, () => shell.start(enter), style);
  }

  /** Leaves the game for the title screen. */
  protected readonly quit = (): void => {
    const { session } = this;
    session.quit();
    void session.saves.look();
  };
}
