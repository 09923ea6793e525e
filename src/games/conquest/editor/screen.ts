import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { merge } from 'rxjs';
import { textIn } from '../../../engine/local-text.ts';
import { CROWN, PLAY } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { ShellElement } from '../../../ui/shell-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import { ICONS } from '../ui/icons.ts';
import type { Editor } from './editor.ts';
import { signButton, wordButton } from './fields.ts';
import { BACK, CHART, FLAG, MAP, QUILL, REDO, SHARE, SLIDERS, UNDO, WARNING } from './glyphs.ts';
import { keyName } from './map/keys.ts';
import type { Fault } from './model/faults.ts';
import { castlePage } from './pages/castle.ts';
import { dukesPage } from './pages/dukes.ts';
import { goalPage } from './pages/goal.ts';
import pageStyles from './pages/pages.css';
import { realmPage } from './pages/realm.ts';
import { rulesPage } from './pages/rules.ts';
import { storyPage } from './pages/story.ts';
import { testPage } from './pages/test.ts';
import styles from './screen.css';
import { describeFault } from './words.ts';
import type { Page } from './workbench.ts';

/** Those with a sign have a tab. */
const PAGES: Record<Page, { sign?: string; render(editor: Editor): TemplateResult }> = {
  map: { sign: MAP, render: realmPage },
  castle: { sign: ICONS.level, render: castlePage },
  dukes: { sign: CROWN, render: dukesPage },
  goal: { sign: FLAG, render: goalPage },
  rules: { sign: SLIDERS, render: rulesPage },
  story: { sign: QUILL, render: storyPage },
  share: {
    sign: SHARE,
    render: (editor) => html`<dukes-editor-share .editor=${editor}></dukes-editor-share>`,
  },
  test: { render: testPage },
};
const TABS = (Object.keys(PAGES) as Page[]).filter((page) => PAGES[page].sign);

/** The page on which a fault that is no one castle's can be mended. */
function pageFor({ error }: Fault): Page {
  const field = String(error.facts.field);
  return field.startsWith('events') ? 'story' : /^(goal|deadline)/.test(field) ? 'goal' : 'castle';
}

/** `<dukes-editor-screen>`: the draft's map, with a bar above it and the pages beside it. */
export class EditorScreen extends ShellElement {
  static override styles = [styles, pageStyles];

  @property({ attribute: false }) editor!: Editor;

  #hadFocus = false;

  constructor() {
    super();
    new StreamController(this, () => {
      const { bench, trial } = this.editor;
      return merge(bench.sheet$, bench.choices$, trial.trial$);
    });
    this.addEventListener('keydown', (event) => this.#onKeyDown(event));
    this.addEventListener('focusout', () => this.editor.bench.endRun());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A press between the controls then keeps the keys for undo in the editor.
    this.tabIndex = -1;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor.trial.stop();
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.matches(':focus-within');
  }

  protected override render(): TemplateResult {
    const { editor, t } = this;
    const { page } = editor.bench.choices;
    const { gridWidth, gridHeight } = editor.bench.sheet.picture;
    return html`${this.#bar()}
      <div class="table">
        ${keyed(`${gridWidth} ${gridHeight}`, html`<dukes-editor-map .editor=${editor}></dukes-editor-map>`)}
        <div class="remarks" role="status">${this.#remark()}</div>
      </div>
      <div class="tabs" role="tablist" aria-label=${t('title.editor')} @keydown=${this.#onTabKey}>${TABS.map((each) => this.#tab(each))}</div>
      ${keyed(page, html`<div class="page" role="tabpanel" tabindex="-1" aria-label=${t(`editor.page.${page}`)}>${PAGES[page].render(editor)}</div>`)}`;
  }

  /** An edit may take away the very control that made it. */
  protected override updated(): void {
    if (this.#hadFocus && !this.matches(':focus-within'))
      this.querySelector<HTMLElement>('.page')!.focus({ preventScroll: true });
  }

  #bar(): TemplateResult {
    const { editor, t, tag } = this;
    const { bench } = editor;
    const play = () => editor.demandPlayable() && this.shell.start(() => editor.play());
    return html`<div class="bar">
      ${editor.standsAlone ? nothing : signButton(t('dialog.back'), BACK, () => this.session.showTitle())}
      <h2 dir="auto">${textIn(bench.sheet.draft.title, tag.language.locale).trim() || t('title.editor')}</h2>
      ${signButton(t('editor.undo'), UNDO, () => bench.undo(), bench.canUndo)}
      ${signButton(t('editor.redo'), REDO, () => bench.redo(), bench.canRedo)}
      ${wordButton(t('editor.page.test'), CHART, () => editor.test())}
      <button class="primary" @click=${play}>${icon(PLAY)}${t('title.play')}</button>
    </div>`;
  }

  #tab(page: Page): TemplateResult {
    const { bench } = this.editor;
    const shown = bench.choices.page;
    const isStop = page === (TABS.includes(shown) ? shown : TABS[0]);
    return html`<button role="tab" aria-selected=${page === shown} tabindex=${isStop ? 0 : -1} @click=${() => bench.choose({ page })}>
      ${icon(PAGES[page].sign!)}${this.t(`editor.page.${page}`)}
    </button>`;
  }

  /** The most pressing thing to know about the draft. A fault leads to where it can be mended. */
  #remark(): TemplateResult | typeof nothing {
    const { editor, t, tag } = this;
    const { sheet, choices, isKept } = editor.bench;
    const { faults, picture } = sheet;
    const fault = faults.find(({ castles }) => castles.includes(choices.selected!)) ?? faults.at(0);
    if (!picture.castles.length) return html`<p>${t('editor.fault.empty')}</p>`;
    if (fault) {
      const goThere = () =>
        fault.castles.length
          ? editor.select(fault.castles[0])
          : editor.bench.choose({ page: pageFor(fault) });
      const more = faults.length > 1 ? ` ${t('editor.fault.more', { more: faults.length - 1 })}` : '';
      return html`<button class="fault" @click=${goThere}>${icon(WARNING)}${describeFault(tag, picture, fault)}${more}</button>`;
    }
    if (!isKept) return html`<p class="fault">${t('editor.notKept')}</p>`;
    const landless = picture.dukes.find(({ id }) => !picture.castles.some(({ owner }) => owner === id));
    return landless ? html`<p>${t('editor.landless', { name: landless.name })}</p>` : nothing;
  }

  #onTabKey(event: KeyboardEvent): void {
    const tabs = [...this.querySelectorAll<HTMLElement>('[role=tab]')];
    const at = tabs.indexOf(event.target as HTMLElement);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    tabs.at(next)!.focus();
    tabs.at(next)!.click();
  }

  /** The draft has one history, so these keys serve it in a field too. */
  #onKeyDown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const letter = keyName(event);
    if (letter !== 'z' && letter !== 'y') return;
    event.preventDefault();
    event.stopPropagation();
    if (letter === 'y' || event.shiftKey) this.editor.bench.redo();
    else this.editor.bench.undo();
  }
}
