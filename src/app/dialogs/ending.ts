import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Dialog } from './dialog.ts';

/** `<dukes-ending>`: victory or defeat, with the game's own summary of it. */
export class EndingDialog extends Dialog {
  @property({ attribute: false }) summary?: HTMLElement;
  /** The game's place on a leaderboard, if it may have one. */
  @property({ attribute: false }) ranking?: TemplateResult;

  protected heading(): string {
    const store = this.session.store!;
    const { outcome, status, winner } = store.snapshot$.value;
    // Where several people fall together, none has lost to another.
    const draw = status === 'over' && winner === null && store.game.seats > 1;
    return this.t(`ending.${store.playable && !draw && outcome ? outcome : 'over'}`);
  }

  protected body(): TemplateResult {
    const { shared, snapshot$, game } = this.session.store!;
    if (shared)
      return html`<div class="story"><slot name="ending"></slot>${this.summary}</div><div class="next"><dukes-rematch></dukes-rematch></div>`;
    // After a victory the main button leads on to the campaign, where there is one.
    const onward = snapshot$.value.outcome === 'won' ? this.startScreenButton('primary') : nothing;
    const mainButtons =
      onward === nothing
        ? [this.restartButton('ending.rematch', 'primary'), this.startScreenButton()]
        : [onward, this.restartButton('ending.rematch')];
    return html`<div class="story"><slot name="ending"></slot>${this.summary}${this.ranking}</div>
      <div class="next"><div class="row actions">
        ${mainButtons} ${this.button(game.over ? 'ending.look' : 'ending.watch', this.close)} ${this.quitButton()}
      </div>
      <dukes-keepsakes></dukes-keepsakes></div>`;
  }

  /** The game may end under the player's fingers, and a stray Enter must not start the next one. */
  protected override initialFocus(): HTMLElement {
    const card = this.querySelector<HTMLElement>('.dialog')!;
    card.tabIndex = -1;
    return card;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    this.tag.announce(this.heading());
  }
}
