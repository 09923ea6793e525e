import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../../ui/define.ts';
import { icon } from '../../../ui/icon.ts';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { STOCKS } from '../rules/codes.ts';
import type { Dukedom, DukedomEvent, Field } from '../rules/types.ts';
import { eventCard, warCard } from './cards.ts';
import { Draft } from './draft.ts';
import leafSheet from './leaf.css';
import planSheet from './plan-panel.css';
import { GROUP_NAMES, GROUPS, planPanel, type Group } from './plan-panel.ts';
import { messageText, stateReport, tidings, yearReport } from './reports.ts';
import styles from './scene.css';
import { SIGNS } from './signs.ts';
import { figure, type View } from './view.ts';

/** The estate, with the dukedom's figures above it, and at its edge whatever awaits the player's word. */
export class DukedomScene extends GameElement<Dukedom> implements Scene {
  static override styles = [styles, planSheet, leafSheet];

  #draft = new Draft();
  #group: Group = 'fields';
  /** The report that is open. A large box shows both at once. */
  #page: 'summary' | 'state' | null = null;
  #charts = false;
  #turn?: number;
  /** Which panel was last drawn, and whether the focus must follow to a new one. */
  #drawn = '';
  #refocus = false;

  constructor() {
    super();
    // The panels' controls write to the draft, and need no more than this to be drawn again.
    for (const type of ['input', 'click']) this.addEventListener(type, () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.events$, (event) => this.#announce(event));
  }

  press(key: string, event: KeyboardEvent): boolean {
    const act = this.#action(key.toLowerCase());
    if (act && !event.repeat) act();
    this.requestUpdate();
    return !!act;
  }

  /** A card takes the focus itself, so that it is read out and a stray Enter chooses nothing. */
  enter(): void {
    // A spectator's cards come and go too fast to hold it.
    const place = this.store.playable ? '.plan .primary, .edge > .leaf' : '.edge';
    this.#visible(place)?.focus({ preventScroll: true });
  }

  #action(key: string): (() => unknown) | undefined {
    const control = (selector: string) => {
      const button = this.#visible(selector);
      return button && (() => button.click());
    };
    if (key === 'c') return () => this.#toggleCharts();
    if (key === 'escape' && this.#charts) return () => (this.#charts = false);
    if (key === 'escape' && this.#page) return () => (this.#page = null);
    if (key === 'r') return control('.tools .report');
    if (key === 'enter') return control('.primary');
    if (!/^[1-5]$/.test(key)) return;
    if (this.#panel !== 'plan') return control(`[aria-keyshortcuts="${key}"]`);
    return () => this.#reach(GROUP_NAMES[+key - 1], ':is([name], .war > :enabled)');
  }

  #visible(selector: string): HTMLElement | undefined {
    return [...this.querySelectorAll<HTMLElement>(selector)].find((element) => element.offsetParent);
  }

  async #reach(group: Group, control: string): Promise<void> {
    this.#group = group;
    this.requestUpdate();
    await this.updateComplete;
    this.#visible(`.group.${group} ${control}`)?.focus({ preventScroll: true });
  }

  #confirm(): void {
    const { amounts, faults } = this.#draft.preview(this.snapshot);
    const fault = faults[0] as Field | undefined;
    const group = fault && GROUP_NAMES.find((name) => (GROUPS[name] as Field[]).includes(fault));
    if (group) void this.#reach(group, `[name=${fault}]`);
    else void this.store.dispatch({ type: 'plan', ...amounts, attack: this.#draft.attack });
  }

  #toggleCharts(): Promise<boolean> {
    return this.tag.attempt(async () => {
      await this.tag.language.load(['dukedom-chronicle']);
      define({ 'dukes-reign-charts': (await this.tag.download(() => import('./charts.ts'))).ReignCharts });
      this.#charts = !this.#charts;
      this.requestUpdate();
    });
  }

  #announce({ type }: DukedomEvent): void {
    const view = this.#view;
    const { report, messages } = view.now;
    if (type !== 'year' || !report || !view.playable) return;
    const warnings = messages.map((each) =>
      this.t('steward.warned', { level: this.t(`level.${each.level}`), text: messageText(view, each) }),
    );
    this.tag.announce([...tidings(view, report), ...warnings].join(' '));
  }

  get #view(): View {
    const { store, tag, t, snapshot: now } = this;
    return {
      t,
      now,
      number: (value) => tag.number(value),
      playable: store.playable && now.status === 'playing',
      order: (command) => void store.dispatch(command),
    };
  }

  get #panel(): 'event' | 'war' | 'reports' | 'plan' {
    const { phase } = this.snapshot;
    if (phase === 'event' || phase === 'war') return phase;
    return this.#page || !this.#view.playable ? 'reports' : 'plan';
  }

  protected override willUpdate(): void {
    const { turn } = this.snapshot;
    if (turn !== (this.#turn ??= turn)) {
      this.#turn = turn;
      this.#draft = new Draft();
      this.#group = 'fields';
      if (this.store.playable) this.#page = 'summary';
    }
    const panel = `${this.#panel} ${this.#page} ${turn}`;
    // A click leaves the focus on the shell, whence it is taken up too.
    const focused = this.matches(':focus-within, dukes-shell:focus *');
    this.#refocus =
      focused && panel !== this.#drawn && (this.store.playable || this.matches(':has(.leaf :focus)'));
    this.#drawn = panel;
  }

  protected override updated(): void {
    if (this.#refocus) this.enter();
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    const { t, number, now } = view;
    const panel = this.#panel;
    const mood = (name: 'peasantAttitude' | 'kingAttitude'): TemplateResult =>
      html`<span class="mood" .style=${`--mood:${now[name]}%`}>${figure(view, name, number(now[name]))}</span>`;
    const tool = (name: 'report' | 'charts', on: boolean, press: () => unknown, style = ''): TemplateResult =>
      html`<button class="${name} ${style}" aria-pressed=${on} aria-label=${t(`steward.${name}`)} title=${t(`steward.${name}`)} @click=${press}>${icon(SIGNS[name])}</button>`;
    const toggleReport = (): unknown => (this.#page = this.#page ? null : 'state');
    return html`<div class="row stocks">
        ${STOCKS.map((stock) => figure(view, stock, number(now[stock])))}
        ${mood('peasantAttitude')}${mood('kingAttitude')}${figure(view, 'age', number(now.age))}
      </div>
      <div class="picture">
        <dukes-estate part="map"></dukes-estate>
        <div class="row tools">
          ${now.phase === 'plan' || now.phase === 'over' ? tool('report', !!this.#page, toggleReport, now.messages[0]?.level) : nothing}
          ${tool('charts', this.#charts, () => this.#toggleCharts())}
        </div>
      </div>
      ${this.#charts ? html`<div class="card reign"><dukes-reign-charts></dukes-reign-charts></div>` : nothing}
      <div class="edge" part="panel" tabindex="-1">${panel === 'plan' ? this.#plan(view) : this.#leaf(view)}</div>`;
  }

  #plan(view: View): TemplateResult {
    const show = (group: Group): unknown => (this.#group = group);
    return html`<div class="plan" role="group" aria-label=${this.t('steward.plan')}>
      ${planPanel(view, this.#draft, this.#group, show, () => this.#confirm())}
    </div>`;
  }

  #leaf(view: View): TemplateResult {
    const { t, now, playable } = view;
    const { event, war, report } = now;
    const panel = this.#panel;
    // Two templates, so that a war after an event is a new card, which is read out anew.
    if (panel === 'event')
      return html`<div class="leaf" role="group" tabindex="-1" aria-labelledby="leaf-heading" aria-describedby="leaf-text">${eventCard(view, event!)}</div>`;
    if (panel === 'war')
      return html`<div class="leaf" role="group" tabindex="-1" aria-labelledby="leaf-heading" aria-describedby="leaf-hosts">${warCard(view, war!)}</div>`;
    const page = report ? (this.#page ?? 'summary') : 'state';
    return html`<div class="leaf" role="group" tabindex="-1" data-page=${page} aria-label=${t('steward.report')}>
      <div class="pages" tabindex="0">
        <div class="summary">${report ? yearReport(view, report) : nothing}</div>
        <div class="state">${stateReport(view)}</div>
      </div>
      <div class="row foot" ?hidden=${!playable}>
        <button class="turn" ?hidden=${!report || page === 'summary'} @click=${() => (this.#page = 'summary')}>${t('steward.back')}</button>
        <button class="primary turn" ?hidden=${page === 'state'} @click=${() => (this.#page = 'state')}>${t('steward.next')}</button>
        <button class="primary done" @click=${() => (this.#page = null)}>${t('steward.onward', { year: now.turn + 1 })}</button>
      </div>
    </div>`;
  }
}
