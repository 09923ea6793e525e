import { html, nothing, type TemplateResult } from 'lit';
import { Dialog } from './dialog.ts';

/** Victory or defeat, with the game's own telling of it. */
export class EndingDialog extends Dialog {
  chronicle?: HTMLElement;
  annex?: Element;

  protected heading(): string {
    const { store } = this.session;
    const { outcome, status, winner } = store?.snapshot$.value ?? {};
    // Where several people fall together, none has lost to another.
    const even = status === 'over' && winner === null && store!.game.seats > 1;
    return this.t(`ending.${(store?.playable && !even && outcome) || 'over'}`);
  }

  protected body(): TemplateResult {
    const { session, shell } = this;
    if (session.store?.shared) return html`${this.chronicle}<dukes-rematch></dukes-rematch>`;
    // After a victory the way leads on, where there is one.
    const onward = session.store?.snapshot$.value.outcome === 'won' && this.foyerButton('primary');
    return html`${this.chronicle}${this.annex}
      <div class="row actions">
        ${onward || nothing}
        ${this.button('ending.rematch', () => shell.start(session.again), onward ? '' : 'primary')}
        ${onward ? nothing : this.foyerButton()}
        ${this.button(session.store?.game.over ? 'ending.look' : 'ending.watch', () => shell.close())}
        ${this.button('menu.quit', this.quit)}
      </div>
      <dukes-keepsakes></dukes-keepsakes>`;
  }

  protected override firstUpdated(): void {
    // The game may end under the player's fingers, and a stray Enter must not start the next one.
    if (this.shell.matches(':focus-within')) {
      const card = this.querySelector<HTMLElement>('.dialog')!;
      card.tabIndex = -1;
      card.focus({ preventScroll: true });
    }
    this.tag.announce(this.heading());
  }
}
