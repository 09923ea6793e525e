import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { chooseLevel } from '../../runtime/choose-level.ts';
import { baseOf } from '../../runtime/language.ts';
import { REMEMBERED } from '../../runtime/preferences.ts';
import { plainLevel, readSetting, SETTINGS, type SettingName } from '../../runtime/settings.ts';
import { helpButtons } from '../../ui/help/help-buttons.ts';
import { Dialog } from './dialog.ts';

/** `<dukes-settings>`: the game's own fields, then language and theme. A good value is kept as it is typed. */
export class SettingsDialog extends Dialog {
  /** What has been typed, which a new render must not tidy under the player's cursor. */
  @state() private typed: ReadonlyMap<SettingName, string> = new Map();

  protected heading(): string {
    return this.t('title.settings');
  }

  get #invalid(): SettingName[] {
    return [...this.typed]
      .filter(([name, text]) => this.tag.settings.parse(name, text) === undefined)
      .map(([name]) => name);
  }

  protected body(): TemplateResult {
    const { module, store } = this.session;
    const values = this.tag.settings.all(module);
    // A scenario lays out its own game.
    const fields = module!.setup.fields.filter((name) => !values.src || name === 'turnDuration');
    const warnings = this.#invalid.map((name) => this.#explainInvalid(name));
    if (!values.src) module!.setup.options(values, {}, (fault) => warnings.push(this.tag.explain(fault)));
    // A level that this game lacks shows as the one that is played in its place.
    if (module!.setup.keywords?.difficulty?.includes(values.difficulty) === false)
      values.difficulty = plainLevel(values.difficulty);
    // A click, which Enter gives too: a sandboxed page may forbid forms to be submitted.
    return html`<form novalidate>
      <div class="scrolls">
        ${fields.map((name) => this.#field(name, String(values[name] ?? '')))} ${this.#trainingField()} ${this.tag.offers('language') ? this.#languageField() : nothing}
        ${this.#field('theme', values.theme)} ${store ? nothing : helpButtons(this.services, this.shell)}
      </div>
      <p class="fault" id="settings-fault" role="status">${warnings.join(' ')}</p>
      <div class="row actions">
        <button class="primary" @click=${this.#play}>${this.t(store ? 'menu.new' : 'title.play')}</button>
        ${this.button('dialog.back', this.close)}
      </div>
    </form>`;
  }

  #explainInvalid(name: SettingName): string {
    const field = this.t(`setting.${name}`);
    const [min = 0, max = 0] = this.tag.settings.schema[name].range ?? [];
    return this.t(max ? 'settings.range' : 'settings.long', { field, min, max });
  }

  #field(name: SettingName, value: string): TemplateResult {
    const { keywords: all, fallback } = this.tag.settings.schema[name];
    const keywords = this.session.module!.setup.keywords?.[name] ?? all?.map(String);
    if (!keywords) return this.#labelled(name, this.#input(name, value));
    // A choice with no default may be left open.
    const options = fallback === null ? ['', ...keywords] : keywords;
    const selected = options.includes(value) ? value : String(fallback);
    // A game whose levels' names do not say enough has a line for each.
    const { mode } = this.session.module!.rules;
    const about = name === 'difficulty' && this.tag.language.find(`aboutLevel.${mode}.${selected}`);
    const select = this.#select(
      name,
      selected,
      options,
      (word) => this.t(`${name}.${word}`),
      about ? 'about-level' : undefined,
    );
    return html`${this.#labelled(name, select)}${about ? html`<p id="about-level">${about}</p>` : nothing}`;
  }

  /** It is a preference, with no attribute. It is left out where it would change nothing. */
  #trainingField(): TemplateResult | typeof nothing {
    const { preferences, settings } = this.tag;
    if (!this.session.module!.assist || settings.get('spectate')) return nothing;
    const current = preferences.values.keepTraining === false ? 'off' : 'on';
    const choose = ({ target }: Event): void => {
      preferences.set({ keepTraining: (target as HTMLSelectElement).value === 'on' });
      this.services.launcher.assist();
    };
    const option = (word: string): TemplateResult =>
      html`<option value=${word} .selected=${word === current}>${this.t(`keepTraining.${word}`)}</option>`;
    return html`<label>${this.t('setting.keepTraining')}<select name="keepTraining" @change=${choose}>${['on', 'off'].map(option)}</select></label>`;
  }

  #languageField(): TemplateResult {
    const { locale, offered } = this.tag.language;
    const selected = offered.includes(locale) ? locale : baseOf(locale);
    return this.#labelled('lang', this.#select('lang', selected, offered, nativeName));
  }

  #labelled(name: SettingName, control: TemplateResult): TemplateResult {
    return html`<label>${this.t(`setting.${name}`)}${control}</label>`;
  }

  #input(name: SettingName, value: string): TemplateResult {
    const invalid = this.#invalid.includes(name);
    return html`<input
      name=${name}
      autocomplete="off"
      inputmode=${this.tag.settings.schema[name].range ? 'numeric' : 'text'}
      placeholder=${value || this.t('settings.random')}
      aria-invalid=${invalid}
      aria-describedby=${invalid ? 'settings-fault' : nothing}
      .value=${live(this.typed.get(name) ?? value)}
      @input=${this.#onChange}
    />`;
  }

  #select(
    name: SettingName,
    selected: string,
    options: readonly string[],
    label: (option: string) => string,
    describedBy?: string,
  ): TemplateResult {
    return html`<select name=${name} aria-describedby=${describedBy ?? nothing} @change=${this.#onChange}>
      ${options.map((option) => html`<option value=${option} .selected=${option === selected}>${label(option)}</option>`)}
    </select>`;
  }

  #onChange(event: Event): void {
    const { settings, preferences } = this.tag;
    const { module } = this.session;
    const { name, value: text } = event.target as HTMLInputElement & { name: SettingName };
    const defaults = (): object => module!.setup.defaults?.(settings.all(module)) ?? {};
    const defaultsBefore = JSON.stringify(defaults());
    const typed = new Map(this.typed).set(name, text);
    const value = settings.parse(name, text);
    if (value !== undefined) settings.choose({ [name]: value });
    if (value !== undefined && REMEMBERED.some((each) => each === name)) preferences.set({ [name]: text });
    if (name === 'difficulty') chooseLevel(this.tag, settings.get(name));
    // A preset resets the numbers that it governs. A level of difficulty is the player's own, whatever the map.
    if (JSON.stringify(defaults()) !== defaultsBefore) {
      const names = Object.keys(defaults()) as SettingName[];
      for (const governed of names.filter((each) => settings.schema[each].range)) {
        settings.choose({ [governed]: null });
        typed.delete(governed);
      }
    }
    this.typed = typed;
  }

  #play(event: Event): void {
    event.preventDefault();
    const [invalid] = this.#invalid;
    if (invalid) return this.querySelector<HTMLElement>(`[name=${invalid}]`)?.focus();
    const { services, session } = this;
    const showStartScreen = session.store ? undefined : session.module!.campaign?.startScreen(services);
    // Only a change of game closes a dialog by itself.
    if (showStartScreen) this.close();
    void this.shell.start(showStartScreen ?? (() => services.launcher.assisted(services.launcher.newGame())));
  }
}

/** A language's name in that language, so that its speakers can find it. */
function nativeName(locale: string): string {
  const valid = readSetting(SETTINGS.lang, locale);
  const name = (valid && new Intl.DisplayNames(locale, { type: 'language' }).of(locale)) || locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
