import { html, nothing, type TemplateResult } from 'lit';
import { aids } from './aids.ts';
import { Dialog } from './dialog.ts';

export class MenuDialog extends Dialog {
  protected heading(): string {
    return this.t('toolbar.menu');
  }

  protected body(): TemplateResult {
    const { session, shell } = this;
    const resume = (): void => {
      session.setPaused(false);
      shell.close();
    };
    if (session.store?.shared) return html`<dukes-room-menu></dukes-room-menu>`;
    if (session.store?.game.tape) {
      return html`${this.button('toolbar.resume', resume, 'primary')}
        <dukes-keepsakes></dukes-keepsakes>
        ${this.button('playback.leave', () => session.theatre!.leave())}`;
    }
    return html`<div class="row actions">${this.button('toolbar.resume', resume, 'primary')}${this.foyerButton()}</div>
      <div class="row actions">
        ${this.button('menu.new', () => shell.start(session.again))}
        ${this.button('saves.heading', () => shell.open('saves'))}
      </div>
      <dukes-keepsakes></dukes-keepsakes>
      ${aids(shell)}
      <div class="row actions">
        ${session.tag.setup.get('locked') ? nothing : this.button('title.settings', () => shell.open('settings'))}
        ${this.button('menu.quit', this.quit)}
      </div>
      <small>${this.t('menu.seed', { seed: session.store?.game.seed.slice(0, 40) ?? '' })}<br />${this.t('menu.credit')}</small>`;
  }
}
