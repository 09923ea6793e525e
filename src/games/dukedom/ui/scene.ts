import { html, nothing, type TemplateResult } from 'lit';
import { merge } from 'rxjs';
import { Confirmation } from '../../../ui/confirmation.ts';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { icon } from '../../../ui/icon.ts';
import { MashGuard } from '../../../ui/mash-guard.ts';
import { PanelFocusController } from '../../../ui/panel-focus-controller.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import { STOCKS } from '../rules/codes.ts';
import type { Dukedom, DukedomEvent } from '../rules/types.ts';
import cardStyles from './cards.css';
import { eventCard, warCard } from './cards.ts';
import { figure } from './format.ts';
import { GROUP_FIELDS, GROUPS, type Group } from './groups.ts';
import { ICONS } from './icons.ts';
import type { PanelContext } from './panel-context.ts';
import { Panels } from './panels.ts';
import planStyles from './plan-panel.css';
import { planPanel } from './plan-panel.ts';
import { Planner } from './planner.ts';
import { orderPromise } from './promises.ts';
import { yearAnnouncement } from './report-text.ts';
import { reportsCard } from './reports.ts';
import styles from './scene.css';
import sidewaysStyles from './sideways.css';

/** The estate, with the dukedom's figures above it, and beside or under it the plan, an event, a war or the reports. */
export class DukedomScene extends GameElement<Dukedom> implements Scene {
  static override styles = [styles, planStyles, cardStyles, sidewaysStyles];

  readonly #fatalOrder = new Confirmation<'end'>(this);

  constructor() {
    super();
    new StreamController(this, () => this.#planner.draft$);
    new StreamController(this, () => this.#panels.open$);
    new PanelFocusController(this, {
      panel: () => `${this.#panels.current} ${this.#panels.open.report} ${this.snapshot.turn}`,
      // A spectator's focus is moved only out of a card, which is about to go.
      enabled: () => this.store.playable || this.matches(':has(.panel-card :focus)'),
    });
    new MashGuard(this, () => String(this.#fatalOrder.isArmed('end')));
  }

  get #planner(): Planner {
    return this.uiState(Planner);
  }

  get #panels(): Panels {
    return this.uiState(Panels);
  }

  get #context(): PanelContext {
    const { store, tag, t, snapshot } = this;
    return {
      t,
      number: (value) => tag.number(value),
      locale: tag.language.locale,
      snapshot,
      canPlay: store.playable && snapshot.status === 'playing',
      dispatch: (command) => void store.dispatch(command),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.events$, (event) => this.#announce(event));
    this.watch(merge(this.#planner.draft$, this.store.snapshot$), () => this.#fatalOrder.cancel());
  }

  press(key: string, event: KeyboardEvent): boolean {
    const action = this.#actionFor(key.toLowerCase());
    if (!action) return false;
    if (!event.repeat) action();
    return true;
  }

  /** A card takes the focus itself, so that it is read out and a stray Enter chooses nothing. */
  enter(): void {
    // A spectator's cards come and go too fast to hold it.
    this.#focus(this.store.playable ? '.plan .primary, .panel-card' : '.side-panel');
  }

  #actionFor(key: string): (() => void) | undefined {
    const panels = this.#panels;
    if (key === 'c' || (key === 'escape' && panels.open.charts)) return () => panels.toggleCharts();
    if (key === 'escape' && panels.open.report) return () => panels.closeReports();
    if (key === 'r') return this.#clickOn('.tools .report');
    if (key === 'enter') return this.#clickOn('.primary');
    if (!/^[1-5]$/.test(key)) return undefined;
    if (panels.current !== 'plan') return this.#clickOn(`[aria-keyshortcuts="${key}"]`);
    return () => void this.#focusInGroup(GROUPS[Number(key) - 1], ':is([name], .war > :enabled)');
  }

  /** Which buttons show depends on the box's size, which only the styles know. So a key presses the one on show. */
  #clickOn(selector: string): (() => void) | undefined {
    const button = this.#firstVisible(selector);
    return button ? () => button.click() : undefined;
  }

  #firstVisible(selector: string): HTMLElement | undefined {
    return [...this.querySelectorAll<HTMLElement>(selector)].find((element) => element.offsetParent);
  }

  #focus(selector: string): void {
    this.#firstVisible(selector)?.focus({ preventScroll: true });
  }

  async #focusInGroup(group: Group, control: string): Promise<void> {
    this.#panels.showGroup(group);
    await this.updateComplete;
    this.#focus(`.group.${group} ${control}`);
  }

  /** Ends the year or, if an amount is refused, leads the player to it. A plan that ends the reign asks first. */
  #confirmPlan(): void {
    const { preview, warnings } = this.#planner;
    const [fault] = preview.faults;
    const group = GROUPS.find((name) => GROUP_FIELDS[name].some((field) => field === fault));
    if (group) void this.#focusInGroup(group, `[name=${fault}]`);
    else if (warnings[0].name !== 'ends' || this.#fatalOrder.press('end')) this.#planner.submit();
  }

  #fight(): void {
    const fatal = orderPromise(this.snapshot, 'fight').peril === 'sure';
    if (!fatal || this.#fatalOrder.press('end')) void this.store.dispatch({ type: 'fight' });
  }

  #announce({ type }: DukedomEvent): void {
    const context = this.#context;
    const { report } = this.snapshot;
    if (type === 'year' && report && context.canPlay) this.tag.announce(yearAnnouncement(context, report));
  }

  protected override render(): TemplateResult {
    const context = this.#context;
    return html`${this.#renderStocks(context)}
      <div class="picture"><dukes-estate part="map"></dukes-estate>${this.#renderTools()}</div>
      ${this.#panels.open.charts ? html`<div class="card charts-card"><dukes-reign-charts></dukes-reign-charts></div>` : nothing}
      <div class="side-panel" part="panel" tabindex="-1">${this.#renderPanel(context)}</div>`;
  }

  #renderStocks(context: PanelContext): TemplateResult {
    const { number, snapshot } = context;
    const attitude = (name: 'peasantAttitude' | 'kingAttitude'): TemplateResult =>
      html`<span class="attitude" .style=${`--attitude:${snapshot[name]}%`}>${figure(context, name, number(snapshot[name]))}</span>`;
    return html`<div class="row stocks">
      ${STOCKS.map((stock) => figure(context, stock, number(snapshot[stock])))}
      ${attitude('peasantAttitude')}${attitude('kingAttitude')}${figure(context, 'age', number(snapshot.age))}
    </div>`;
  }

  #renderTools(): TemplateResult {
    const { t } = this;
    const { phase, messages, status } = this.snapshot;
    const panels = this.#panels;
    const toggle = (name: 'report' | 'charts', pressed: boolean, onClick: () => void, className = '') =>
      html`<button
        class="${name} ${className}"
        aria-pressed=${pressed}
        aria-label=${t(`steward.${name}`)}
        title=${t(`steward.${name}`)}
        @click=${onClick}
      >${icon(ICONS[name])}</button>`;
    const betweenYears = phase === 'plan' || phase === 'over';
    const gravestLevel = status === 'playing' ? messages[0]?.level : undefined;
    return html`<div class="row tools">
      ${betweenYears ? toggle('report', panels.open.report !== null, () => panels.toggleReports(), gravestLevel) : nothing}
      ${toggle('charts', panels.open.charts, () => panels.toggleCharts())}
    </div>`;
  }

  /** Each panel is a template of its own, so a war after an event is a new card, which is read out anew. */
  #renderPanel(context: PanelContext): TemplateResult {
    const { event, war } = this.snapshot;
    const armed = this.#fatalOrder.isArmed('end');
    switch (this.#panels.current) {
      case 'plan':
        return planPanel(context, this.#planner, this.#panels, { armed, onPress: () => this.#confirmPlan() });
      case 'event':
        return eventCard(context, event!);
      case 'war':
        return warCard(context, war!, { armed, onPress: () => this.#fight() });
      case 'reports':
        return reportsCard(context, this.#panels);
    }
  }
}
