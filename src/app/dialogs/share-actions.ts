import { html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { shareLink } from '../../runtime/share-link.ts';
import { ShellElement } from '../../ui/shell-element.ts';
import { download } from '../../ui/download.ts';
import styles from './share-actions.css';

/** `<dukes-keepsakes>`, in the menu and on the last screen: a game's replay, and a link to its setup. */
export class ShareActions extends ShellElement {
  static override styles = styles;

  /** A link that the clipboard refused, for copying by hand. */
  @state() private uncopiedLink?: string;
  @query('input') private linkField!: HTMLInputElement;

  protected override render(): TemplateResult {
    const link = this.tag.offers('share') && shareLink(this.services);
    const replays = this.tag.offers('replay');
    return html`<div class="row">
        ${this.session.screen.replay || !replays ? nothing : this.button('playback.watch', () => this.#watchReplay())}
        ${replays ? this.button('playback.export', () => this.#exportReplay()) : nothing}
        ${link ? this.button('share.button', () => this.#copy(link)) : nothing}
      </div>
      ${this.uncopiedLink ? html`<label>${this.t('share.byHand')}<input readonly .value=${this.uncopiedLink} /></label>` : nothing}`;
  }

  #watchReplay(): Promise<boolean> {
    const { launcher } = this.services;
    const { game } = this.session.store!;
    return this.shell.start(async () => launcher.importGame((await launcher.files()).replayOf(game)));
  }

  #exportReplay(): Promise<boolean> {
    const { game } = this.session.store!;
    return this.tag.attempt(async () => {
      const files = await this.services.launcher.files();
      download(`dukes-${game.mode}-replay`, files.replayOf(game));
    });
  }

  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.tag.notify(this.t('share.copied'));
    } catch {
      this.uncopiedLink = link;
      await this.updateComplete;
      this.linkField.focus();
      this.linkField.select();
    }
  }
}
