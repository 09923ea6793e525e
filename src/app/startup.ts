import { BehaviorSubject } from 'rxjs';
import type { DukesError } from '../engine/error.ts';
import type { Online } from '../online/ui/context.ts';
import { LINK_PARAMETER, pageQuery } from '../runtime/page-address.ts';
import { levelKey, REMEMBERED } from '../runtime/preferences.ts';
import type { Services } from '../runtime/services.ts';
import { attributeOf, type SettingName } from '../runtime/settings.ts';
import type { State } from '../runtime/state.ts';

/** A change of one of these opens the tag again. */
const REOPENING: SettingName[] = ['mode', 'server', 'room'];

/** Decides what the tag opens on, from its attributes, the page's address and the player's last visit. */
export class Startup {
  readonly #services: Services;
  readonly #online$ = new BehaviorSubject<Online | null>(null);
  /** Attributes that were set before the first opening, and are checked then. */
  readonly #unchecked = new Set<SettingName>();
  #opened = false;
  #linkFollowed = false;

  /** Online play, which is downloaded once the tag has a `server`. */
  readonly online$: State<Online | null> = this.#online$;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Opens the tag for the first time. */
  async run(): Promise<void> {
    const { tag } = this.#services;
    await pageParsed(tag.element.ownerDocument);
    this.#applyPreferences();
    this.#opened = true;
    for (const name of this.#unchecked) this.#warnIfBad(name);
    await tag.loadLanguage();
    await tag.attempt(() => this.#open());
  }

  attributeChanged(name: SettingName): void {
    const { tag, launcher, saves, session } = this.#services;
    tag.settings.resetToAttribute(name);
    if (!this.#opened) {
      this.#unchecked.add(name);
      return;
    }
    this.#warnIfBad(name);
    if (name === 'src') session.setCover(null);
    if (REOPENING.includes(name)) void tag.attempt(() => this.#open());
    if (name === 'storageKey') launcher.enqueue(() => saves.refresh()).catch(() => {});
  }

  #applyPreferences(): void {
    const { tag } = this.#services;
    const { settings, preferences } = tag;
    preferences.restore();
    if (!settings.given('mode')) {
      // Everyone who opens a room's page must come for the same game, whatever they played last.
      const last = settings.get('room') ? undefined : preferences.values.mode;
      settings.switchMode(settings.modes.find((mode) => mode === last) ?? settings.modes[0]);
    }
    for (const name of REMEMBERED) {
      const value = settings.parse(name, `${preferences.values[name] ?? ''}`);
      // A site that names its player may know better who is at the keyboard, and a hidden choice cannot be undone.
      const isSites =
        name === 'playerName' ? settings.given(name) : name === 'lang' && !tag.offers('language');
      if (value && !isSites) settings.choose({ [name]: value });
    }
    // A link is the same game for everyone, and a level that Settings does not offer could not be undone.
    if (!pageQuery(tag.element).has(LINK_PARAMETER))
      settings.rememberedLevel = (mode) =>
        tag.offers('settings') &&
        !settings.get('locked') &&
        !settings.get('src') &&
        preferences.values[levelKey(mode)];
  }

  #warnIfBad(name: SettingName): void {
    const { tag } = this.#services;
    const attribute = attributeOf(name);
    const text = tag.element.getAttribute(attribute);
    const { accepts, ignored } = tag.settings.schema[name];
    const bad = tag.settings.parse(name, text) === undefined ? text : ignored?.(text ?? '');
    if (bad)
      tag.warn('bad-attribute', `${attribute}="${bad.slice(0, 60)}" is ignored: it accepts ${accepts}.`);
  }

  /** Joins a room, or shows the title screen of the game that `mode` names or, with `autostart`, the game. */
  async #open(): Promise<void> {
    const { launcher, session } = this.#services;
    await launcher.enqueue(async () => {
      const online = await this.#loadOnline();
      const inRoom = await online?.navigation.followAttributes();
      if (!inRoom && !session.store) await this.#openSolo();
    });
    await this.#online$.value?.currentRoom.value?.started;
  }

  async #loadOnline(): Promise<Online | null> {
    const { tag } = this.#services;
    if (!this.#online$.value && tag.settings.get('server')) {
      const { createOnline } = await tag.download(() => import('../online/index.ts'));
      this.#online$.next(await createOnline(this.#services));
    }
    return this.#online$.value;
  }

  async #openSolo(): Promise<void> {
    const { tag, launcher, saves } = this.#services;
    const { settings } = tag;
    if (!this.#linkFollowed && pageQuery(tag.element).has(LINK_PARAMETER)) {
      const { followShareLink } = await tag.download(() => import('../runtime/share-link.ts'));
      await followShareLink(this.#services);
    }
    this.#linkFollowed = true;
    // The link may have named another game.
    const module = await launcher.followMode();
    await saves.refresh();
    if (settings.get('autostart')) {
      const resumed = await this.#resume(settings.signature(module));
      if (!resumed) await launcher.start(module);
    } else if (settings.get('src')) {
      // The title screen says at once if `src` is broken.
      await (await launcher.files()).previewSource();
    }
  }

  /** Answers whether an autosave was opened. A failed download rejects, since the autosave may well be intact. */
  async #resume(signature: string): Promise<boolean> {
    const { saves, launcher } = this.#services;
    try {
      return !!saves.hasUnfinished(signature) && (await saves.use((games) => games.resume(signature)));
    } catch (error) {
      if ((error as DukesError).code === 'download-failed') throw error;
      void launcher.reportAfterStart(error);
      return false;
    }
  }
}

/** Scripts further down the page get the chance to listen for the first events. */
const pageParsed = (page: Document): Promise<unknown> =>
  new Promise((resolve) => {
    if (page.readyState === 'loading') page.addEventListener('DOMContentLoaded', resolve, { once: true });
    else setTimeout(resolve);
  });
