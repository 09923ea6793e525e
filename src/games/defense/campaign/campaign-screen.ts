import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { chooseLevel } from '../../../runtime/choose-level.ts';
import type { Choices } from '../../../runtime/settings-store.ts';
import { plainLevel } from '../../../runtime/settings.ts';
import { Confirmation } from '../../../ui/confirmation.ts';
import { CLOSE, SWORD } from '../../../ui/glyphs.ts';
import { icon } from '../../../ui/icon.ts';
import { ShellElement } from '../../../ui/shell-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import { MISSIONS } from '../content/missions.ts';
import { TECHS, type Tech } from '../content/technology.ts';
import { DIFFICULTIES, type Difficulty } from '../rules/kinds.ts';
import { laurels, NO_PROGRESS, type Progress } from '../rules/progress.ts';
import { startBattle } from './battles.ts';
import styles from './campaign-screen.css';
import type { ProgressChange } from './campaign-store.ts';
import { campaignState, currentCampaign } from './current-campaign.ts';
import { heroList } from './hero-list.ts';
import { laurelIcon } from './laurel-icon.ts';
import { LAST_MISSION } from './record.ts';
import { learnIfPossible, technologyTree } from './technology-tree.ts';
import { resumeBattle, type UnfinishedBattle } from './unfinished.ts';

const TABS = ['map', 'technology', 'heroes'] as const;
type Tab = (typeof TABS)[number];

/** A mission's story, the epilogue, or the question before beginning anew. */
type Dialog = number | 'endless' | 'epilogue' | 'anew';

/** `<dukes-campaign>`: the screen between missions, with the map, the story, technology and heroes. */
export class CampaignScreen extends ShellElement {
  static override styles = styles;

  @property({ attribute: false }) dialog?: Dialog;
  @property({ attribute: false }) unfinished: UnfinishedBattle[] = [];
  @state() private tab: Tab = 'map';
  @query('.primary') private primaryButton!: HTMLElement | null;

  readonly #campaign = new StreamController(this, () => campaignState(this.services));
  readonly #learning = new Confirmation<Tech>(this);
  /** The button that opened the dialog, which gets the focus back. */
  #opener: HTMLElement | null = null;

  get #progress(): Progress {
    return this.#campaign.value.progress;
  }

  get #difficulty(): Difficulty {
    return plainLevel(this.tag.settings.get('difficulty'));
  }

  protected override render(): TemplateResult {
    const { dialog } = this;
    const covered = dialog !== undefined;
    return html`<div class="row tabs" ?inert=${covered} @keydown=${this.#onKeyDown}>
        ${TABS.map((tab) => this.#tabButton(tab))}${this.#closeButton('campaign.leave', () => this.session.showTitle())}
      </div>
      <div class="tab ${this.tab}" ?inert=${covered} @keydown=${this.#onKeyDown}>${this.#tabContent()}</div>
      ${covered ? this.#dialog(dialog) : nothing}`;
  }

  #tabButton(tab: Tab): TemplateResult {
    const count = tab === 'technology' ? laurels(this.#progress) : 0;
    return html`<button aria-pressed=${tab === this.tab} @click=${() => this.#showTab(tab)}>
      ${this.t(`campaign.${tab}`)}
      ${count ? html`<span class="laurel-count" role="img" aria-label=${this.t('campaign.laurels', { count })}>${count}</span>` : nothing}
    </button>`;
  }

  #tabContent(): TemplateResult {
    switch (this.tab) {
      case 'map':
        return this.#map();
      case 'technology':
        return technologyTree(this.tag, this.#progress, this.#learning, (tech) => this.#learn(tech));
      case 'heroes':
        return html`${heroList(this.tag, this.#progress)}${this.button('campaign.anew', () => this.#openDialog('anew'))}`;
    }
  }

  #map(): TemplateResult {
    const { t } = this;
    const { won, best } = this.#progress;
    const finished = won >= LAST_MISSION;
    const next = finished ? 'epilogue' : won + 1;
    return html`<div class="view">
        <dukes-realm
          .progress=${this.#progress}
          @mission-pick=${({ detail }: CustomEvent<number>) => this.#openDialog(detail)}
        ></dukes-realm>
      </div>
      <div class="row map-actions">
        <button @click=${() => this.#openDialog('endless')}>
          ${t('mission.endless')}${best ? html`<small>${t('campaign.best', { best })}</small>` : nothing}
        </button>
        <button class=${this.dialog ? '' : 'primary'} @click=${() => this.#openDialog(next)}>${finished ? nothing : icon(SWORD)}${t(`mission.${next}`)}</button>
      </div>`;
  }

  #dialog(dialog: Dialog): TemplateResult {
    const { t } = this;
    return html`<div class="veil" @keydown=${this.#onKeyDown}>
      <div class="card page" part="dialog" role="dialog" aria-labelledby="page-name" aria-describedby="page-story">
        <div class="row">
          <h2 id="page-name">${t(dialog === 'anew' ? 'campaign.anew' : `mission.${dialog}`)}</h2>
          ${this.#closeButton('defense.close', () => this.#closeDialog())}
        </div>
        <div>
          <p id="page-story">${t(`story.${dialog}`)}</p>
          ${typeof dialog === 'number' ? [this.#sideQuest(dialog), this.#onslaught()] : nothing}
        </div>
        <div>${this.#dialogActions(dialog)}</div>
      </div>
    </div>`;
  }

  #sideQuest(mission: number): TemplateResult | typeof nothing {
    const { quest } = MISSIONS[mission - 1];
    if (!quest) return nothing;
    const key = this.#progress.quests.includes(mission) ? 'campaign.met' : 'campaign.quest';
    const name = this.t(`defense.quest.${quest.kind}`, { goal: quest.goal });
    return html`<small class="row">${laurelIcon()}${this.t(key, { quest: name })}</small>`;
  }

  /** What hard adds to a mission, for as long as it is chosen. */
  #onslaught(): TemplateResult | typeof nothing {
    if (this.#difficulty !== 'hard') return nothing;
    return html`<small class="onslaught" role="status">${this.t('campaign.onslaught')}</small>`;
  }

  #dialogActions(dialog: Dialog): TemplateResult {
    const close = () => this.#closeDialog();
    if (dialog === 'epilogue') return this.button('campaign.map', close, 'primary');
    if (dialog === 'anew')
      return html`${this.button('campaign.keep', close, 'primary')}${this.button('campaign.erase', () => this.#erase())}`;
    const fight = () => this.shell.start(() => startBattle(this.services, { mission: dialog } as Choices));
    const left = this.unfinished.find(({ snapshot }) => snapshot.mission === dialog)?.snapshot;
    if (!left) return html`${this.#difficultyButtons()}${this.button('campaign.fight', fight, 'primary')}`;
    const inBattle = left.phase === 'battle';
    const resume = () => this.shell.start(() => resumeBattle(this.services, dialog), { paused: inBattle });
    return html`<button class="primary" @click=${resume}>
        ${this.t('campaign.resume', { wave: inBattle ? left.wave : left.wave + 1 })} · ${this.t(`campaign.${left.difficulty}`)}
      </button>
      ${this.#difficultyButtons()}${this.button('campaign.again', fight)}`;
  }

  #difficultyButtons(): TemplateResult | typeof nothing {
    const { settings } = this.tag;
    if (settings.get('locked')) return nothing;
    return html`<div class="row difficulties">
      ${DIFFICULTIES.map(
        (each) =>
          html`<button aria-pressed=${each === this.#difficulty} @click=${() => chooseLevel(this.tag, each)}>${this.t(`campaign.${each}`)}</button>`,
      )}
    </div>`;
  }

  #closeButton(labelKey: string, onClick: () => unknown): TemplateResult {
    return html`<button class="quiet" aria-label=${this.t(labelKey)} @click=${onClick}>${icon(CLOSE)}</button>`;
  }

  #showTab(tab: Tab): void {
    this.#learning.cancel();
    this.tab = tab;
  }

  #learn(tech: Tech): void {
    if (this.#learning.press(tech)) void this.#changeProgress((latest) => learnIfPossible(latest, tech));
    else this.tag.announce(this.t('tech.sure'));
  }

  async #openDialog(dialog: Dialog): Promise<void> {
    this.#opener = this.querySelector<HTMLElement>(':focus');
    this.dialog = dialog;
    await this.updateComplete;
    this.primaryButton?.focus({ preventScroll: true });
  }

  async #closeDialog(): Promise<void> {
    this.dialog = undefined;
    await this.updateComplete;
    const target = this.#opener?.isConnected ? this.#opener : this.primaryButton;
    target?.focus({ preventScroll: true });
  }

  async #changeProgress(change: ProgressChange): Promise<void> {
    await this.tag.attempt(() => currentCampaign(this.services).update(change));
  }

  async #erase(): Promise<void> {
    await this.#changeProgress(() => NO_PROGRESS);
    this.unfinished = [];
    this.tab = 'map';
    await this.#closeDialog();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    if (this.dialog) void this.#closeDialog();
    else if (TECHS.some((tech) => this.#learning.isArmed(tech))) this.#learning.cancel();
    else this.session.showTitle();
  }
}
