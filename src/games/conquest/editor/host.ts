import type { LitElement, ReactiveController } from 'lit';
import type { Services } from '../../../runtime/services.ts';
import { SettingsStore } from '../../../runtime/settings-store.ts';
import { StorageKey } from '../../../runtime/storage-key.ts';
import type { Editor } from './editor.ts';
import { loadEditor } from './index.ts';
import { readDraft, writeDraft } from './model/draft.ts';

type Host = LitElement & { value: string };

/** The inner tag stores nothing, and offers nothing that would lead away from the draft. */
const FIXED = {
  mode: 'conquest',
  'storage-key': 'none',
  hide: 'saves settings daily guide editor chronicle',
};
const PASSED_ON = ['lang', 'theme', 'base-url'];

/** Brings `<dukes-editor>` to life. It holds a tag of its own, which shows the editor in place of its title screen. */
export class EditorHost implements ReactiveController {
  readonly #host: Host;
  readonly #tag = document.createElement('dukes-of-the-realm');
  #editor?: Editor;
  #isOpeningValue = false;
  /** True until the page gives a `value` or the author changes the draft. */
  #awaitsValue = true;

  constructor(host: Host) {
    this.#host = host;
    for (const [name, value] of Object.entries(FIXED)) this.#tag.setAttribute(name, value);
    this.#passAttributesOn();
    new MutationObserver(() => this.#passAttributesOn()).observe(host, { attributeFilter: PASSED_ON });
  }

  async start(): Promise<void> {
    const host = this.#host;
    host.renderRoot.querySelector('.frame')!.replaceWith(this.#tag);
    await this.#tag.updateComplete;
    const { services } = this.#tag.renderRoot.querySelector<Element & { services: Services }>('dukes-shell')!;
    const storage = new StorageKey(host, new SettingsStore(host, [FIXED.mode]));
    // As a task of the launcher's, it comes before the tag is ready, and before any link is followed.
    await services.tag.attempt(() =>
      services.launcher.enqueue(async () => this.#follow(await loadEditor(services, storage), services)),
    );
  }

  hostUpdate(): void {
    this.#openValue();
  }

  #follow(editor: Editor, { session }: Services): void {
    const host = this.#host;
    this.#editor = editor;
    this.#openValue();
    host.addController(this);
    editor.bench.changes$.subscribe((text) => this.#isOpeningValue || this.#tell(text));
    session.screen$.subscribe(
      ({ play, startScreen, replay }) => play ?? startScreen ?? replay ?? editor.show(),
    );
  }

  #tell(text: string): void {
    this.#awaitsValue = false;
    this.#host.value = text;
    this.#host.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
  }

  /** As on a built-in field, a script's own change fires no event. A bad one is reported, and the draft stays. */
  #openValue(): void {
    const host = this.#host;
    const { bench, tag } = this.#editor!;
    const given = host.value;
    host.value = bench.sheet.text;
    if (!given || given === host.value) return;
    // After a reload, the page gives the `value` that the stored draft was made of, and is told what became of it.
    const resumes = this.#awaitsValue && bench.beganAs(given);
    this.#awaitsValue = false;
    if (resumes) return writeDraft(readDraft(given)) === host.value ? undefined : this.#tell(host.value);
    this.#isOpeningValue = true;
    try {
      bench.openValue(given);
    } catch (error) {
      tag.report(error);
    }
    this.#isOpeningValue = false;
    host.value = bench.sheet.text;
  }

  #passAttributesOn(): void {
    for (const name of PASSED_ON) {
      const value = this.#host.getAttribute(name);
      if (value === null) this.#tag.removeAttribute(name);
      else if (value !== this.#tag.getAttribute(name)) this.#tag.setAttribute(name, value);
    }
  }
}
