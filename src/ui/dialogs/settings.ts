import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { baseOf } from '../../runtime/language.ts';
import { remember } from '../../runtime/preferences.ts';
import { readSetting, SETTINGS, type Setting, type SettingName } from '../../runtime/settings.ts';
import { aids } from './aids.ts';
import { Dialog } from './dialog.ts';

/** The game's own fields, then the language and the theme. A good value is kept as soon as it is typed. */
export class SettingsDialog extends Dialog {
  /** What has been typed, which a re-render must not tidy under the player's cursor. */
  readonly #typed = new Map<SettingName, string>();

  protected heading(): string {
    return this.t('title.settings');
  }

  get #bad(): SettingName[] {
    return [...this.#typed]
      .filter(([name, text]) => readSetting(name, text) === undefined)
      .map(([name]) => name);
  }

  protected body(): TemplateResult {
    const { module, tag, store } = this.session;
    const settings = tag.setup.all(module);
    // A scenario lays out its own game.
    const fields = module!.fields.filter((name) => !settings.src || name === 'turnDuration');
    const warnings = this.#bad.map((name) => {
      const [min = 0, max = 0] = SETTINGS[name].range ?? [];
      return this.t(max ? 'settings.range' : 'settings.long', { field: this.t(`setting.${name}`), min, max });
    });
    if (!settings.src) module!.options(settings, {}, (fault) => warnings.push(tag.explain(fault)));
    // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
    return html`<form novalidate>
      <div class="scrolls">${fields.map((name) => this.#field(name, String(settings[name] ?? '')))}${this.#language()}${this.#field('theme', settings.theme)}${store ? nothing : aids(this.shell)}</div>
      <p class="fault" id="settings-fault" role="status">${warnings.join(' ')}</p>
      <div class="row actions">
        <button class="primary" @click=${this.#play}>${this.t(store ? 'menu.new' : 'title.play')}</button>
        ${this.button('dialog.back', () => this.shell.close())}
      </div>
    </form>`;
  }

  #field(name: SettingName, value: string): TemplateResult {
    const { keywords: all, range, fallback } = SETTINGS[name] as Setting<unknown>;
    const words = this.session.module!.keywords?.[name] ?? all?.map(String);
    // A choice with no default may be left open.
    const keywords = words && fallback === null ? ['', ...words] : words;
    const bad = this.#bad.includes(name);
    const control = keywords
      ? this.#select(name, keywords.includes(value) ? value : String(fallback), keywords, (word) =>
          this.t(`${name}.${word}`),
        )
      : html`<input
          name=${name}
          autocomplete="off"
          inputmode=${range ? 'numeric' : 'text'}
          placeholder=${value || this.t('settings.random')}
          aria-invalid=${bad}
          aria-describedby=${bad ? 'settings-fault' : nothing}
          .value=${live(this.#typed.get(name) ?? value)}
          @input=${this.#change}
        />`;
    return html`<label>${this.t(`setting.${name}`)}${control}</label>`;
  }

  #language(): TemplateResult {
    const { locale, offered } = this.session.tag.language;
    const select = this.#select('lang', offered.includes(locale) ? locale : baseOf(locale), offered, ownName);
    return html`<label>${this.t('setting.lang')}${select}</label>`;
  }

  #select(
    name: SettingName,
    value: string,
    words: readonly string[],
    label: (word: string) => string,
  ): TemplateResult {
    return html`<select name=${name} @change=${this.#change}>
      ${words.map((word) => html`<option value=${word} .selected=${word === value}>${label(word)}</option>`)}
    </select>`;
  }

  #change(event: Event): void {
    const { session } = this;
    const { setup } = session.tag;
    const { name, value: text } = event.target as HTMLInputElement & { name: SettingName };
    const implied = (): object => session.module!.defaults?.(setup.all(session.module)) ?? {};
    const before = JSON.stringify(implied());
    const value = readSetting(name, text);
    this.#typed.set(name, text);
    if (value !== undefined) Object.assign(setup.choices, { [name]: value });
    if (name === 'lang' || name === 'theme') remember(session, { [name]: text });
    if (name === 'theme') session.tag.restyled$.next();
    // A preset resets the fields that it governs.
    if (JSON.stringify(implied()) !== before) {
      for (const governed of Object.keys(implied()) as SettingName[]) {
        setup.choices[governed] = null;
        this.#typed.delete(governed);
      }
    }
    void session.tag.followLanguage();
    session.retime();
  }

  #play(event: Event): void {
    event.preventDefault();
    const [bad] = this.#bad;
    if (bad) return this.querySelector<HTMLElement>(`[name=${bad}]`)?.focus();
    const { session, shell } = this;
    const foyer = session.store ? undefined : session.module!.foyer?.(session);
    if (foyer) shell.close();
    void shell.start(foyer ?? (() => session.newGame()));
  }
}

/** A language's name in that language, so that its speakers can find it. */
function ownName(locale: string): string {
  const name = readSetting('lang', locale)
    ? (new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale)
    : locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
