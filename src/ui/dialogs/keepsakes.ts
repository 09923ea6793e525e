import { html, nothing, type TemplateResult } from 'lit';
import { shareLink } from '../../runtime/share.ts';
import { ShellElement } from '../shell-element.ts';
import { download } from './download.ts';
import styles from './keepsakes.css';

/** What a player can take from a game, in the menu and on the last screen: its replay, and a link to its setup. */
export class Keepsakes extends ShellElement {
  static override styles = styles;
  /** A link that the clipboard refused, for copying by hand. */
  #shown?: string;

  protected override render(): TemplateResult {
    const { session, shell } = this;
    const link = shareLink(session);
    const watch = (): unknown =>
      shell.start(() =>
        session.inTurn(async () => {
          const files = await session.files();
          session.begin(...(await files.read(files.replay())));
        }),
      );
    return html`<div class="row">
        ${session.store?.game.tape ? nothing : this.button('playback.watch', watch)}
        ${this.button('playback.export', () => this.#export())}
        ${link ? this.button('share.button', () => this.#share(link)) : nothing}
      </div>
      ${this.#shown ? html`<label>${this.t('share.byHand')}<input readonly .value=${this.#shown} /></label>` : nothing}`;
  }

  #export(): Promise<boolean> {
    const { session } = this;
    const { mode } = session.store!.game;
    return session.tag.attempt(async () =>
      download(`dukes-${mode}-replay`, (await session.files()).replay()),
    );
  }

  async #share(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.tag.notify(this.t('share.copied'));
    } catch {
      this.#shown = link;
      this.requestUpdate();
      await this.updateComplete;
      const field = this.querySelector('input')!;
      field.focus();
      field.select();
    }
  }
}
