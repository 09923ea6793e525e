import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { textIn, type LocalText } from '../../engine/local-text.ts';
import { BaseElement } from '../../ui/base-element.ts';

/** `<dukes-cover>`: the name of the tag's own scenario or story, on the title screen. */
export class Cover extends BaseElement {
  static override styles = css`
    dukes-cover h3 {
      font-size: clamp(18px, 4cqmin, 24px);
      text-wrap: balance;
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) name?: LocalText;

  protected override render(): TemplateResult {
    return html`<h3 dir="auto">${textIn(this.name, this.tag.language.locale)}</h3>`;
  }
}
