import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import { ShellElement } from '../../ui/shell-element.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import styles from './dialog.css';

/** A card over the game. It is not a modal `<dialog>`, which would freeze the host page too. */
export abstract class Dialog extends ShellElement {
  static override styles: CSSResultGroup = styles;

  constructor() {
    super();
    new StreamController(this, () => this.tag.preferences.values$);
  }

  protected abstract heading(): string;
  protected abstract body(): TemplateResult;

  /** What takes the focus as the dialog opens, if the focus is in the tag. */
  protected initialFocus(): HTMLElement | null {
    return this.querySelector('.primary') ?? this.querySelector('button');
  }

  protected readonly close = (): void => this.shell.dialogs.close();

  protected override render(): TemplateResult {
    return html`<div class="card dialog" part="dialog" role="dialog" aria-labelledby="dialog-heading">
      <div class="row heading">
        <h2 id="dialog-heading">${this.heading()}</h2>
        <button class="quiet" aria-label=${this.t('dialog.close')} @click=${this.close}>${icon(CLOSE)}</button>
      </div>
      ${this.body()}
    </div>`;
  }

  protected override firstUpdated(): void {
    if (this.tag.hasFocus) this.initialFocus()?.focus({ preventScroll: true });
  }

  /** The button that leaves the game for its start screen, if it has one. */
  protected startScreenButton(className?: string): TemplateResult | typeof nothing {
    const { campaign, rules } = this.session.module!;
    const back = this.session.play?.back;
    if (back) return this.button(back.label, () => this.shell.start(back.show), className);
    const show = campaign?.startScreen(this.services);
    return show ? this.button(`foyer.${rules.mode}`, () => this.shell.start(show), className) : nothing;
  }

  protected restartButton(key: string, className?: string): TemplateResult {
    return this.button(key, () => this.shell.start(() => this.services.launcher.restart()), className);
  }

  /** A page that lays the game out itself has no title screen to go back to. */
  protected quitButton(): TemplateResult | typeof nothing {
    if (this.tag.settings.get('layout') === 'custom') return nothing;
    return this.button('menu.quit', () => this.session.showTitle());
  }
}
