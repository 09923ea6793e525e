import { html, nothing, type TemplateResult } from 'lit';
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
    return html`${this.button('toolbar.resume', resume, 'primary')}
      ${this.button('menu.new', () => shell.start(session.again))}
      ${this.button('saves.heading', () => shell.open('saves'))}
      ${session.table.setup.get('locked') ? nothing : this.button('title.settings', () => shell.open('settings'))}
      ${this.button('menu.quit', this.quit)}
      <small>${this.t('menu.seed', { seed: session.store?.game.seed.slice(0, 40) ?? '' })}<br />${this.t('menu.credit')}</small>`;
  }
}
