import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../../../runtime/services.ts';
import type { Choices } from '../../../runtime/settings-store.ts';
import { CLOSE, SWORD } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { ShellElement } from '../../../ui/shell-element.ts';
import { MISSIONS } from '../content/missions.ts';
import { DIFFICULTIES } from '../rules/kinds.ts';
import { laurels, NO_PROGRESS, type Progress } from '../rules/progress.ts';
import styles from './campaign.css';
import { heroes, technology } from './court.ts';
import { laurel } from './laurel.ts';
import { ledgerOf, march } from './missions.ts';
import { LAST_MISSION } from './record.ts';

const TABS = ['map', 'technology', 'heroes'] as const;

/** A leaf that lies over the rest: a mission's story, or the question before beginning anew. */
type Page = number | 'endless' | 'epilogue' | 'anew';

/** The way to the campaign, unless the battle to be fought is already settled. */
export function startScreen(services: Services): (() => Promise<void>) | undefined {
  const { session, launcher } = services;
  const { settings } = services.tag;
  // From a battle, only the site's own choice of mission bars the way.
  const mission = settings.given('mission', session.store ? {} : undefined);
  if (mission || settings.get('spectate') || settings.get('src') || session.store?.game.humans[1]) return;
  return () =>
    launcher.enqueue(async () => {
      const { won } = await ledgerOf(services).read();
      const page = !won && !session.store ? 1 : undefined;
      settings.resetToAttribute('mission');
      session.showStartScreen(html`<dukes-campaign .page=${page}></dukes-campaign>`);
    });
}

/** What lies between missions: the map, the story, technology and heroes. */
export class Campaign extends ShellElement {
  static override styles = styles;
  page?: Page;
  #tab: (typeof TABS)[number] = 'map';
  /** The button that opened the page. */
  #opener?: HTMLElement | null;

  get #progress(): Progress {
    return ledgerOf(this.services).progress;
  }

  protected override render(): TemplateResult {
    const { t, page } = this;
    const progress = this.#progress;
    const count = laurels(progress);
    const tab = (name: (typeof TABS)[number]) =>
      html`<button aria-pressed=${name === this.#tab} @click=${() => ((this.#tab = name), this.requestUpdate())}>
        ${t(`campaign.${name}`)}
        ${name === 'technology' && count ? html`<span class="purse" role="img" aria-label=${t('campaign.laurels', { count })}>${count}</span>` : nothing}
      </button>`;
    const body = {
      map: () => this.#map(progress),
      technology: () => technology(this.tag, progress, this.#amend),
      heroes: () => [heroes(this.tag, progress), this.button('campaign.anew', () => this.#turnTo('anew'))],
    };
    return html`<div class="row tabs" ?inert=${!!page} @keydown=${this.#press}>
        ${TABS.map(tab)}${this.#closer('campaign.leave', this.#leave)}
      </div>
      <div class="tab ${this.#tab}" ?inert=${!!page} @keydown=${this.#press}>${body[this.#tab]()}</div>
      ${page ? this.#leaf(page) : nothing}`;
  }

  #map(progress: Progress): TemplateResult {
    const { t } = this;
    const { won, best } = progress;
    const next = won < LAST_MISSION ? won + 1 : 'epilogue';
    return html`<div class="view"><dukes-realm .progress=${progress} .onPick=${this.#turnTo}></dukes-realm></div>
      <div class="row ways">
        <button @click=${() => this.#turnTo('endless')}>
          ${t('mission.endless')}${best ? html`<small>${t('campaign.best', { best })}</small>` : nothing}
        </button>
        <button class=${this.page ? '' : 'primary'} @click=${() => this.#turnTo(next)}>${won < LAST_MISSION ? icon(SWORD) : nothing}${t(`mission.${next}`)}</button>
      </div>`;
  }

  #leaf(page: Page): TemplateResult {
    const { t, services, shell } = this;
    const back = () => this.#turnTo();
    const anew = () => ((this.#tab = 'map'), this.#amend(() => NO_PROGRESS).then(back));
    const fight = () => shell.start(() => march(services, { mission: page } as Choices));
    const quest = MISSIONS[+page - 1]?.quest;
    const done = this.#progress.quests.includes(+page);
    const actions =
      page === 'anew'
        ? [this.button('campaign.keep', back, 'primary'), this.button('campaign.erase', anew)]
        : page === 'epilogue'
          ? this.button('campaign.map', back, 'primary')
          : [this.#difficulty(), this.button('campaign.fight', fight, 'primary')];
    return html`<div class="veil" @keydown=${this.#press}>
      <div class="card page" part="dialog" role="dialog" aria-labelledby="page-name" aria-describedby="page-story">
        <div class="row">
          <h2 id="page-name">${t(page === 'anew' ? 'campaign.anew' : `mission.${page}`)}</h2>
          ${this.#closer('defense.close', back)}
        </div>
        <p id="page-story">${t(`story.${page}`)}</p>
        ${quest ? html`<small class="row">${laurel()}${t(done ? 'campaign.met' : 'campaign.quest', { quest: t(`defense.quest.${quest.kind}`, { goal: quest.goal }) })}</small>` : nothing}
        ${actions}
      </div>
    </div>`;
  }

  #difficulty(): TemplateResult | typeof nothing {
    const { settings } = this.tag;
    if (settings.get('locked')) return nothing;
    const chosen = DIFFICULTIES.find((each) => each === settings.get('difficulty')) ?? 'normal';
    return html`<div class="row grades">
      ${DIFFICULTIES.map(
        (each) =>
          html`<button aria-pressed=${each === chosen} @click=${() => settings.choose({ difficulty: each })}>${this.t(`campaign.${each}`)}</button>`,
      )}
    </div>`;
  }

  #closer(key: string, press: () => unknown): TemplateResult {
    return html`<button class="quiet" aria-label=${this.t(key)} @click=${press}>${icon(CLOSE)}</button>`;
  }

  readonly #turnTo = async (page?: Page): Promise<void> => {
    if (page) this.#opener = this.querySelector<HTMLElement>(':focus');
    this.page = page;
    this.requestUpdate();
    await this.updateComplete;
    const back = !page && this.#opener?.isConnected && this.#opener;
    (back || this.querySelector<HTMLElement>('.primary'))?.focus({ preventScroll: true });
  };

  readonly #amend = async (change: (progress: Progress) => Progress): Promise<void> => {
    await this.tag.attempt(() => ledgerOf(this.services).amend(change));
    this.requestUpdate();
  };

  readonly #leave = (): void => {
    this.session.showTitle();
  };

  #press(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    if (this.page) void this.#turnTo();
    else this.#leave();
  }
}
