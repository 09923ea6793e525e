import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { StreamController } from '../../../../ui/stream-controller.ts';
import { price, refundAt } from '../../rules/production.ts';
import { total } from '../../rules/troops.ts';
import { TROOPS, type Castle, type QueueItem } from '../../rules/types.ts';
import { epithetOf, habitOf } from '../characters.ts';
import type { KeepTraining } from '../events/index.ts';
import { arms } from '../heraldry.ts';
import { ICONS } from '../icons.ts';
import { lordOf, onlyNeutralsLeft, threatsOf } from '../queries.ts';
import { EventLoader } from '../state/event-loader.ts';
import { ITEMS, Orders, type Item } from '../state/orders.ts';
import wideStyles from './castle-panel-wide.css';
import styles from './castle-panel.css';
import { DockPage } from './dock-page.ts';
import { LongPress } from './long-press.ts';
import { Pager } from './pager.ts';

const ITEMS_AS_SHOWN: Item[] = [...TROOPS, 'level'];

const sum = (castles: Castle[], measure: (castle: Castle) => number): number =>
  castles.reduce((all, castle) => all + measure(castle), 0);

const lowestLevelOf = (castles: Castle[]): Castle =>
  castles.reduce((lowest, castle) => (castle.level < lowest.level ? castle : lowest));

/** The view in `<dukes-castle-panel>`: the selected castle, with its orders if it is the player's. */
export class CastlePanel extends DockPage {
  static override styles = [DockPage.styles, styles, wideStyles];

  readonly #running = new StreamController(this, () => this.store.running$);
  readonly #part = new StreamController(this, () => this.uiState(EventLoader).part$);
  readonly #pager = new Pager(this, this.t);
  readonly #longPress = new LongPress();

  protected get isActive(): boolean {
    return !this.currentPlan.plan$.value;
  }

  get #orders(): Orders {
    return this.uiState(Orders);
  }

  get #training(): KeepTraining | undefined {
    return this.uiState(EventLoader).training;
  }

  protected override render(): TemplateResult {
    const { snapshot, store, t } = this;
    const { canCommand } = this.selection;
    const castle: Castle | undefined = snapshot.castles[store.selected$.value ?? -1];
    const own = canCommand && castle?.owner === snapshot.seat;
    const canFinish = canCommand && !store.shared && !snapshot.goal && onlyNeutralsLeft(snapshot);
    return this.renderPage(
      'group',
      html`
        ${castle ? this.#renderCastle(castle, own) : html`<p id="title" class="hint">${t('panel.none')}</p>`}
        <div class="foot">
          ${castle && (own ? this.#renderQueue(castle, canFinish) : this.#renderOwner(castle))}
          ${canFinish ? html`<button class="finish" @click=${() => store.finish()}>${t('conquest.finish')}</button>` : nothing}
        </div>
      `,
    );
  }

  #renderCastle(castle: Castle, own: boolean): TemplateResult {
    const castles = this.selection.obeying(castle.id);
    const gold = sum(castles, (each) => each.gold);
    const troops = sum(castles, (each) => total(each.troops));
    const loadTips = () => this.uiState(EventLoader).load();
    return html`
      ${this.#renderHeader(castle, castles.length, own)}
      <p class="wealth">${this.#renderFigure('gold', gold)}${this.#renderFigure('total', troops)}</p>
      <div class="items" @pointerover=${loadTips} @focusin=${loadTips}>${ITEMS_AS_SHOWN.map((item) => this.#renderItem(item, castle, castles, own))}</div>
      ${this.selection.canCommand ? this.#renderSendButton(castle, own) : nothing}
      ${own ? this.#renderStandingButton(castle) : nothing}
    `;
  }

  #renderHeader(castle: Castle, selectedCount: number, own: boolean): TemplateResult {
    const { t, snapshot } = this;
    const several = selectedCount > 1;
    const threat = own ? threatsOf(snapshot).get(castle.id) : undefined;
    const attackers = threat && [...threat.byDuke.keys()].map((id) => snapshot.dukes[id].name).join(', ');
    const subtitle = threat
      ? html`<small class="fault">${icon(ICONS.send)}<span class="spoken">${t('panel.attacked')}</span> ${t('panel.threat', { troops: threat.troops, count: threat.turns })}</small>
          <small class="fault" title=${attackers}>${attackers}</small>`
      : html`<small>${several ? castle.name : lordOf(snapshot, castle)}</small>`;
    return html`<header class="row">
      ${arms(snapshot, castle.owner)}
      <div>
        <h2 id="title">${several ? t('panel.castles', { count: selectedCount }) : castle.name}</h2>
        ${subtitle}
      </div>
    </header>`;
  }

  #renderFigure(name: 'gold' | 'total', value: number): TemplateResult {
    const label = this.t(`panel.${name}`);
    return html`<b class=${name} title=${label}>
      ${icon(ICONS[name])}<span class="spoken">${label}</span> ${this.tag.number(value)}
    </b>`;
  }

  #renderSendButton({ id }: Castle, own: boolean): TemplateResult {
    const open = () =>
      this.currentPlan.open({ step: own ? 'attacks' : 'troops', from: this.selection.home, to: id });
    return html`<button class="send ${own ? 'primary' : ''}" aria-keyshortcuts=${own ? 'Enter' : nothing} @click=${open}>
      ${icon(ICONS.send)}${this.t(own ? 'panel.send' : 'panel.attack')}
    </button>`;
  }

  /** Leads to the standing orders, and shows those that the castle has. */
  #renderStandingButton({ id, train, rally }: Castle): TemplateResult {
    const label = this.t('panel.standing');
    const open = () => this.currentPlan.open({ step: 'standing', from: id, to: id });
    return html`<button class="standing" aria-label=${label} title=${label} aria-keyshortcuts="T" @click=${open}>
      ${icon(ICONS[train ?? 'standing'])}${rally === null ? '' : '›'}
    </button>`;
  }

  /** How many of an item the castles have, or their lowest level. The player's have a button to add one. */
  #renderItem(item: Item, castle: Castle, castles: Castle[], own: boolean): TemplateResult {
    const { t } = this;
    const { numbers } = this.snapshot;
    const name = t(`troop.${item}`);
    // Among several castles, the level and its price are both those of the lowest.
    const priced = item === 'level' ? lowestLevelOf(castles) : castle;
    const count = item === 'level' ? priced.level : sum(castles, ({ troops }) => troops[item]);
    const content = html`${icon(ICONS[item])}<span class="name" aria-hidden=${own}>${name}</span>
      <b aria-hidden=${own}>${this.tag.number(count)}</b>`;
    if (!own) return html`<p class="item">${content}</p>`;

    const { cost } = price(numbers, priced, item);
    const affordable = castles.some((each) => each.gold >= price(numbers, each, item).cost);
    // A long press only shows the tip.
    const buy = (click: Event) => {
      if (!this.#longPress.end(click)) void this.#orders.buy(castle.id, item);
    };
    return html`
      <button
        class="item ${affordable ? '' : 'unaffordable'}"
        aria-current=${this.#training?.savingFor(castle.id) === item}
        aria-describedby="tip-${item}"
        aria-keyshortcuts=${ITEMS.indexOf(item)}
        @pointerdown=${this.#longPress.track}
        @pointerleave=${this.#longPress.track}
        @keydown=${this.#longPress.track}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @click=${buy}
      >
        <span class="spoken">${t(item === 'level' ? 'panel.upgrade' : 'panel.train', { name, count })}</span>
        ${content}<span class="gold">${icon(ICONS.gold)}${this.tag.number(cost)}<span class="spoken">${t('panel.gold')}</span></span>
      </button>
      <p class="tip" role="tooltip" id="tip-${item}">
        ${this.#part.value?.itemTip(item, priced, this.snapshot, this.tag)}
      </p>
    `;
  }

  #renderQueue({ id: castle, queue }: Castle, canFinish: boolean): TemplateResult {
    const { t } = this;
    // The note stays beside a lone item, which comes and goes too fast for it to be read in between.
    const note = !canFinish && queue.length < 2 && this.#training?.describe(castle);
    if (!queue.length && !note)
      return html`<p class="hint">${t(canFinish ? 'panel.unrivalled' : 'panel.idle')}</p>`;
    const [current, ...waiting] = queue;
    // The item in progress takes two cells if it can, and "Remove all" one. A longer queue needs one for its pages.
    const room = this.#pager.columns * this.#pager.rows;
    const isWorded = room > 4;
    const cells = room - (isWorded ? 3 : 2);
    const size = Math.max(1, waiting.length > cells ? cells - 1 : cells);
    const { items, moreButton } = this.#pager.page(waiting, size, (queued, index) =>
      this.#renderQueued(castle, queued, index + 1),
    );
    const removeAll = () => this.#orders.changeQueue({ type: 'cancelAll', castle });
    return html`<div class="paged" role="group" aria-label=${t('panel.queue')}>
      ${current && this.#renderQueued(castle, current, 0, isWorded)}${items}${moreButton}
      ${waiting.length ? html`<button class="clear" @click=${removeAll}>${t('panel.removeAll')}</button>` : nothing}
    </div>${note ? html`<p class="hint">${note}</p>` : nothing}`;
  }

  #renderQueued(castle: number, queued: QueueItem, index: number, isWorded = false): TemplateResult {
    const { t } = this;
    const { numbers, castles } = this.snapshot;
    const { item, elapsed, duration } = queued;
    const inProgress = index === 0;
    const name = t(`troop.${item}`);
    const progress = t('panel.progress', { name, elapsed, duration });
    // A screen reader would read out a name that changed at every turn.
    const label =
      inProgress && this.#running.value
        ? t('panel.stop', { name })
        : t('panel.remove', { item: progress, gold: refundAt(numbers, castles[castle].queue, index) });
    return html`<button
      class="queued ${isWorded ? 'current' : ''}"
      aria-label=${label}
      title=${label}
      .style=${`--done: ${(100 * elapsed) / duration}%`}
      @click=${() => this.#orders.changeQueue({ type: 'cancel', castle, index })}
    >
      ${isWorded ? progress : icon(ICONS[item])}
    </button>`;
  }

  #renderOwner({ owner }: Castle): TemplateResult {
    const count = this.snapshot.castles.filter((castle) => castle.owner === owner).length;
    const isPlayer = this.store.playable && owner === this.snapshot.seat;
    const held = isPlayer ? 'panel.yours' : 'panel.holds';
    const duke = this.snapshot.dukes[owner ?? -1];
    const epithet = epithetOf(duke, this.tag);
    return html`<p class="hint">
      ${epithet ? html`<b>${epithet}</b> · ${habitOf(duke, this.tag)}<br />` : nothing}
      ${this.t(owner === null ? 'panel.neutral' : held, { count })}
    </p>`;
  }
}
