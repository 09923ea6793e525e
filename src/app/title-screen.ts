import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { onlineContext, type Online } from '../online/ui/context.ts';
import type { Lazy } from '../runtime/game-module.ts';
import type { Services } from '../runtime/services.ts';
import type { SettingName } from '../runtime/settings.ts';
import { CROWN } from '../ui/glyphs.ts';
import { icon } from '../ui/icon.ts';
import { ShellElement } from '../ui/shell-element.ts';
import { StreamController } from '../ui/stream-controller.ts';
import styles from './title-screen.css';

/** `<dukes-title>`: one obvious way in, over a picture of the game. */
export class TitleScreen extends ShellElement {
  static override styles = styles;

  @consume({ context: onlineContext, subscribe: true }) @state() private online!: Online | null;

  readonly #cover = new StreamController(this, () => this.session.cover$);

  constructor() {
    super();
    new StreamController(this, () => this.services.saves.changes$);
  }

  protected override render(): TemplateResult {
    const { services, shell, t, tag } = this;
    const { settings } = tag;
    const locked = settings.get('locked');
    const customizable = !locked && !settings.get('src');
    const { editor, setup } = this.session.module!;
    const featured = setup.featured ?? [];
    return html`<div class="card">
      <slot name="logo">${icon(CROWN)}<h2>${t('title.name')}</h2></slot>
      ${this.#cover.value ?? html`${this.#modes()}<p>${this.#about(featured.at(0))}</p>`}
      ${this.online && html`<dukes-rejoin></dukes-rejoin>`}
      ${customizable ? featured.map((name) => this.#choice(name)) : nothing}
      ${this.button('title.play', () => shell.start(() => services.launcher.play()), 'primary')}
      <slot name="title"></slot>
      ${this.#otherWaysIn(customizable)}
      <div class="row">
        ${customizable && tag.offers('daily') ? this.button('title.daily', () => shell.start(() => this.#playDaily())) : nothing}
        ${editor && customizable && tag.offers('editor') ? this.button('title.editor', () => this.#open(editor)) : nothing}
        ${locked || !tag.offers('settings') ? nothing : this.button('title.settings', () => shell.dialogs.open('settings'))}
        ${tag.offers('saves') ? this.button('toolbar.load', () => shell.dialogs.open('saves')) : nothing}
      </div>
      ${services.saves.available ? nothing : html`<small>${t('error.storage-unavailable')}</small>`}
    </div>`;
  }

  /** If the featured choice has a description, it replaces the game's, so that the card never grows. */
  #about(featured?: SettingName): string {
    const { settings, language } = this.tag;
    const ofChoice = featured && language.find(`title.about.${settings.get(featured)}`);
    return ofChoice ?? this.t(`title.about.${settings.get('mode')}`);
  }

  #modes(): TemplateResult | typeof nothing {
    const { settings, preferences } = this.tag;
    const current = settings.get('mode');
    // A file or a script may have opened a game that the site does not list.
    const modes = [...new Set([...settings.modes, current])];
    if (modes.length < 2) return nothing;
    const choose = (mode: string): void => {
      preferences.set({ mode });
      settings.switchMode(mode);
    };
    const button = (mode: string): TemplateResult =>
      html`<button aria-pressed=${mode === current} @click=${() => choose(mode)}>${this.t(`title.mode.${mode}`)}</button>`;
    return html`<div class="row modes">${modes.map(button)}</div>`;
  }

  #choice(name: SettingName): TemplateResult {
    const { settings } = this.tag;
    const current = settings.all(this.session.module)[name];
    const button = (word: string | number): TemplateResult =>
      html`<button aria-pressed=${word === current} @click=${() => settings.choose({ [name]: word })}>${this.t(`${name}.${word}`)}</button>`;
    return html`<div class="row choice">${settings.schema[name].keywords?.map(button)}</div>`;
  }

  #open(screen: Lazy<(services: Services) => Promise<void>>): Promise<boolean> {
    return this.shell.start(async () => (await this.tag.download(screen)).default(this.services));
  }

  async #playDaily(): Promise<void> {
    const { playDaily } = await this.tag.download(() => import('../runtime/daily.ts'));
    await this.services.launcher.assisted(playDaily(this.services));
  }

  #otherWaysIn(customizable: boolean): TemplateResult | typeof nothing {
    const { online, shell, tag } = this;
    const { saves, games } = this.services;
    const unfinished = saves.hasUnfinished();
    // The Chronicle has chapters of every game.
    const chronicle =
      customizable &&
      tag.offers('chronicle') &&
      Object.keys(games.list).every((mode) => tag.settings.modes.includes(mode));
    if (!unfinished && !chronicle && !online?.matches.playable) return nothing;
    return html`<div class="row ways-in">
      ${unfinished ? this.button('title.continue', () => shell.start(() => saves.enqueue((games) => games.continue()))) : nothing}
      ${chronicle ? this.button('title.chronicle', () => this.#open(() => import('../runtime/story/chronicle.ts'))) : nothing}
      ${online?.matches.playable ? this.button('title.online', () => tag.attempt(() => online.navigation.enter())) : nothing}
    </div>`;
  }
}
