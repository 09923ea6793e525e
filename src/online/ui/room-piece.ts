import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { icon } from '../../ui/icon.ts';
import { OnlineElement } from './online-element.ts';
import type { Visit } from '../play/visit.ts';
import styles from './room.css';
import { LINK_SIGNS } from './signs.ts';

/** An element that shows something of the room that the tag is in. */
export abstract class RoomPiece extends OnlineElement {
  static override styles: CSSResultGroup = styles;

  protected abstract show(visit: Visit): TemplateResult;

  protected override render(): TemplateResult | typeof nothing {
    const { visit } = this.online;
    return visit ? this.show(visit) : nothing;
  }

  protected readonly leave = (): unknown => this.tag.attempt(() => this.online.leave());

  /** The connection's state, by shape and by word. */
  protected linkBadge({ link }: Visit): TemplateResult {
    return html`<span class="link" data-link=${link}>${icon(LINK_SIGNS[link])}${this.t(`link.${link}`)}</span>`;
  }

  /** Why the room cannot be played in, and the ways on from there. */
  protected troubleCard(visit: Visit): TemplateResult {
    const { online, shell, t } = this;
    const { code } = visit.trouble!;
    const { language } = online.tag;
    const words =
      language.find(`trouble.${code}`) ??
      language.find(`refused.${code}`) ??
      online.tag.explain(visit.trouble!);
    const solo = (): unknown => shell.start(() => online.services.launcher.play());
    const again = (): void => {
      if (code === 'update-needed') return this.ownerDocument.location.reload();
      if (this.matches(':focus-within')) shell.focus({ preventScroll: true });
      visit.retry();
    };
    const label =
      { 'update-needed': 'trouble.reload', 'room-lost': 'trouble.anew', 'room-closed': 'trouble.anew' }[
        code
      ] ?? 'notice.retry';
    return html`<div class="trouble">
      <p class="fault" role="alert">${words}</p>
      <div class="row">
        <button class="primary" @click=${again}>${t(label)}</button>
        ${this.button('trouble.solo', solo)}
      </div>
    </div>`;
  }
}
