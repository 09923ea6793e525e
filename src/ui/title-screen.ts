import { html, nothing, type TemplateResult } from 'lit';
import type { Mode } from '../games/index.ts';
import { remember } from '../runtime/preferences.ts';
import { SETTINGS, type Setting, type SettingName } from '../runtime/settings.ts';
import { CROWN } from './glyphs.ts';
import { icon } from './icon.ts';
import { ShellElement } from './shell-element.ts';
import styles from './title-screen.css';

/** One obvious way in, over a picture of the game. */
export class TitleScreen extends ShellElement {
  static override styles = styles;

  protected override render(): TemplateResult {
    const { session, shell, t } = this;
    const { saves, online } = session;
    const { setup } = session.tag;
    const mode = setup.get('mode');
    const { modes } = setup;
    const play = (): unknown => shell.start(session.module!.foyer?.(session) ?? (() => session.newGame()));
    const resume = (): unknown =>
      shell.start(() => session.inTurn(async () => (await saves.archive()).continue()));
    const daily = (): unknown =>
      shell.start(async () =>
        (await session.tag.download(() => import('../runtime/daily.ts'))).playDaily(session),
      );
    const free = !setup.get('locked') && !setup.get('src');
    // A featured choice with a line of its own takes the game's, so that the card never grows.
    const rules = session.module!.featured?.[0];
    return html`<div class="card">
      ${icon(CROWN)}
      <h2>${t('title.name')}</h2>
      ${modes.some((each) => each !== mode) ? html`<div class="row modes">${modes.map((each) => this.#mode(each, mode))}</div>` : nothing}
      <p>${(rules && session.tag.language.find(`title.about.${setup.get(rules)}`)) ?? t(`title.about.${mode}`)}</p>
      ${free ? session.module!.featured?.map((name) => this.#choice(name)) : nothing}
      ${this.button('title.play', play, 'primary')}
      ${saves.unfinished() || online?.offered ? html`<div class="row">${saves.unfinished() ? this.button('title.continue', resume) : nothing}${online?.offered ? this.button('title.online', () => session.tag.attempt(() => online.enter())) : nothing}</div>` : nothing}
      <div class="row">
        ${free ? this.button('title.daily', daily) : nothing}
        ${setup.get('locked') ? nothing : this.button('title.settings', () => shell.open('settings'))}
        ${this.button('toolbar.load', () => shell.open('saves'))}
      </div>
      ${saves.available ? nothing : html`<small>${t('error.storage-unavailable')}</small>`}
    </div>`;
  }

  #choice(name: SettingName): TemplateResult {
    const { tag, module, changed$ } = this.session;
    const choose = (word: string | number): void => {
      Object.assign(tag.setup.choices, { [name]: word });
      changed$.next();
    };
    return html`<div class="row choice">
      ${(SETTINGS[name] as Setting<unknown>).keywords!.map(
        (word) =>
          html`<button aria-pressed=${word === tag.setup.all(module)[name]} @click=${() => choose(word)}>${this.t(`${name}.${word}`)}</button>`,
      )}
    </div>`;
  }

  #mode(mode: Mode, current: Mode): TemplateResult {
    const choose = (): void => {
      remember(this.session, { mode });
      this.session.tag.setup.switchTo(mode);
    };
    return html`<button aria-pressed=${mode === current} @click=${choose}>${this.t(`title.mode.${mode}`)}</button>`;
  }
}
