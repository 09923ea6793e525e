import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { helpButtons } from '../../ui/help/help-buttons.ts';
import { Dialog } from './dialog.ts';

/** `<dukes-menu>`: the menu of a solo game, a replay or an online game. */
export class MenuDialog extends Dialog {
  /** The key of the heading, while a room's menu asks a question. */
  @state() private question?: string;

  protected heading(): string {
    return this.t(this.question ?? 'toolbar.menu');
  }

  protected body(): TemplateResult {
    const { services, shell, tag } = this;
    const { shared, game } = this.session.store!;
    if (shared)
      return html`<dukes-room-menu .onQuestion=${(key?: string) => (this.question = key)}></dukes-room-menu>`;
    const resume = this.button('toolbar.resume', () => this.#resume(), 'primary');
    if (game.tape) {
      return html`${resume}
        <dukes-keepsakes></dukes-keepsakes>
        ${this.button('playback.leave', () => this.session.screen.replay?.player.close())}`;
    }
    return html`<div class="row actions">${resume}${this.startScreenButton()}</div>
      <div class="row actions">
        ${this.restartButton('menu.new')} ${tag.offers('saves') ? this.button('saves.heading', () => shell.dialogs.open('saves')) : nothing}
      </div>
      <dukes-keepsakes></dukes-keepsakes>
      ${helpButtons(services, shell)}
      <div class="row actions">
        ${tag.settings.get('locked') || !tag.offers('settings') ? nothing : this.button('title.settings', () => shell.dialogs.open('settings'))}
        ${this.quitButton()}
      </div>
      <small>${this.t('menu.seed', { seed: game.seed.slice(0, 40) })}<br />${this.t('menu.credit')}</small>`;
  }

  #resume(): void {
    this.services.clock.setPaused(false);
    this.close();
  }
}
