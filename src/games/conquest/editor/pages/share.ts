import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { asDukesError } from '../../../../engine/error.ts';
import { textIn } from '../../../../engine/local-text.ts';
import { scenarioLink } from '../../../../runtime/scenario-link.ts';
import { download } from '../../../../ui/download.ts';
import { BaseElement } from '../../../../ui/base-element.ts';
import { SAVE } from '../../../../ui/glyphs.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import type { Editor } from '../editor.ts';
import { textField, wordButton } from '../fields.ts';
import { patch } from '../model/draft.ts';
import { snippetOf } from '../model/snippet.ts';

const OWN_SCRIPT = /\/dukes-of-the-realm(\.all|\.lazy)?\.js(\?|$)/;

/** `<dukes-editor-share>`: the draft as a file, a link and a snippet of HTML. */
export class SharePage extends BaseElement {
  @property({ attribute: false }) editor!: Editor;

  readonly #sheet = new StreamController(this, () => this.editor.bench.sheet$);
  readonly #link = new Task(this, {
    args: () => [this.#sheet.value.draft] as const,
    task: ([draft]) => scenarioLink(this.tag.element, JSON.stringify(draft)),
  });

  constructor() {
    super();
    new StreamController(this, () => this.editor.bench.choices$);
  }

  protected override render(): TemplateResult {
    const { t, editor } = this;
    const { draft, faults } = this.#sheet.value;
    const script = [...this.ownerDocument.scripts].find(({ src }) => OWN_SCRIPT.test(src))?.src;
    return html`<div class="line">
        ${textField(editor, { name: 'id', label: t('editor.id'), value: draft.id ?? undefined, change: (id) => patch(draft, { id }) })}
        ${wordButton(t('editor.download'), SAVE, () => this.#download())}
      </div>
      <small>${t('editor.help.id')}</small>
      ${
        faults.length
          ? html`<p class="fault">${t('editor.mendFirst')}</p>`
          : html`${this.tag.offers('share') ? this.#linkSection() : nothing}${this.#copyable('snippet', snippetOf(draft, script), 6)}`
      }`;
  }

  #linkSection(): unknown {
    return this.#link.render({
      pending: () => this.#copyable('link', '', 2),
      complete: (link) => this.#copyable('link', link, 2),
      error: (error) => html`<p class="fault">${this.tag.explain(asDukesError(error))}</p>`,
    });
  }

  #copyable(kind: 'link' | 'snippet', text: string, rows: number): TemplateResult {
    const { t } = this;
    return html`<label class="field">
        <span>${t(`editor.${kind}`)}</span>
        <textarea class=${kind} readonly rows=${rows} .value=${text}></textarea>
      </label>
      <div class="line">
        <small>${t(`editor.help.${kind}`)}</small>
        ${wordButton(t(`editor.copy.${kind}`), '', () => this.#copy(this.querySelector(`.${kind}`)!), !!text)}
      </div>`;
  }

  async #copy(field: HTMLTextAreaElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      this.tag.notify(this.t('editor.copied'));
    } catch {
      field.focus();
      field.select();
      this.tag.notify(this.t('editor.copyByHand'));
    }
  }

  #download(): void {
    const { draft, text } = this.#sheet.value;
    const name = draft.id || textIn(draft.title, this.tag.language.locale);
    const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scenario'];
    download(words.slice(0, 8).join('-'), text);
  }
}
