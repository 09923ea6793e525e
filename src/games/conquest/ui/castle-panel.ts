import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import { price, refund } from '../rules/production.ts';
import { total } from '../rules/troops.ts';
import { TROOPS, type Castle, type QueueItem } from '../rules/types.ts';
import wide from './castle-panel-wide.css';
import styles from './castle-panel.css';
import { Docked } from './docked.ts';
import { arms } from './heraldry.ts';
import { ICONS } from './icons.ts';
import { ITEMS, onlyNeutralsLeft, threats, type Item } from './orders.ts';

/** A touch held this many milliseconds reads an item's figures, and buys nothing. */
const LONG_PRESS = 450;

const sum = (castles: Castle[], measure: (castle: Castle) => number): number =>
  castles.reduce((all, castle) => all + measure(castle), 0);

/**
 * `<dukes-castle-panel>`: the selected castle, with its orders if it is the player's.
 * @event plan - The player wants to send troops or give standing orders; the detail is the plan.
 */
export class CastlePanel extends Docked {
  static override styles = [styles, wide];

  #touchedAt = Infinity;

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.selected$);
    this.watch(this.store.running$);
    if (this.snapshot.rules === 'siege')
      void this.tag.attempt(async () => {
        await this.tag.language.load(['siege']);
        this.requestUpdate();
      });
  }

  protected override render(): TemplateResult {
    const { snapshot, t } = this;
    const { commanding } = this.desk;
    const castle: Castle | undefined = snapshot.castles[this.store.selected$.value ?? -1];
    const own = commanding && castle?.owner === snapshot.seat;
    return html`
      ${castle ? this.#castle(castle, own) : html`<p id="castle-title" class="hint">${t('panel.none')}</p>`}
      <div class="foot">
        ${castle && (own ? this.#queue(castle) : this.#stranger(castle))}
        ${
          commanding && !this.store.shared && onlyNeutralsLeft(snapshot)
            ? html`<button class="finish" @click=${() => this.store.finish()}>${t('conquest.finish')}</button>`
            : nothing
        }
      </div>
    `;
  }

  #castle(castle: Castle, own: boolean): TemplateResult {
    const { t, desk } = this;
    const { id } = castle;
    const chosen = desk.chosen(id);
    const several = chosen.length > 1;
    const figure = (name: 'gold' | 'total', value: number) =>
      html`<b class=${name} title=${t(`panel.${name}`)}>
        ${icon(ICONS[name])}<span class="spoken">${t(`panel.${name}`)}</span> ${this.tag.number(value)}
      </b>`;
    const threat = threats(this.snapshot).get(id);
    const send = () => this.emit('plan', { step: own ? 'attacks' : 'troops', from: desk.home, to: id });
    return html`
      <header class="row">
        ${arms(this.snapshot, castle.owner)}
        <div>
          <h2 id="castle-title">${several ? t('panel.castles', { count: chosen.length }) : castle.name}</h2>
          ${
            threat && own
              ? html`<small class="fault">${icon(ICONS.send)}<span class="spoken">${t('panel.attacked')}</span> ${t('panel.threat', threat)}</small>`
              : html`<small>${several ? castle.name : castle.dukeName}</small>`
          }
        </div>
      </header>
      <p class="wealth">
        ${figure(
          'gold',
          sum(chosen, ({ gold }) => gold),
        )}${figure(
          'total',
          sum(chosen, ({ troops }) => total(troops)),
        )}
      </p>
      <div class="items">${[...TROOPS, 'level' as const].map((item) => this.#item(castle, chosen, item, own))}</div>
      ${
        desk.commanding
          ? html`<button class="send ${own ? 'primary' : ''}" .ariaKeyShortcuts=${own ? 'Enter' : null} @click=${send}>
            ${icon(ICONS.send)}${t(own ? 'panel.send' : 'panel.attack')}
          </button>`
          : nothing
      }
      ${own ? this.#standing(castle) : nothing}
    `;
  }

  /** Leads to the standing orders, and shows those that the castle has. */
  #standing({ id, train, rally }: Castle): TemplateResult {
    const label = this.t('panel.standing');
    return html`<button
      class="standing"
      aria-label=${label}
      title=${label}
      aria-keyshortcuts="T"
      @click=${() => this.emit('plan', { step: 'standing', from: id, to: id })}
    >
      ${icon(ICONS[train ?? 'standing'])}${rally === null ? '' : '›'}
    </button>`;
  }

  /** How many of an item the chosen castles have, or their lowest level. The player's have a button to add one. */
  #item(castle: Castle, chosen: Castle[], item: Item, own: boolean): TemplateResult {
    const { t } = this;
    const { numbers } = this.snapshot;
    const name = t(`troop.${item}`);
    // Among several castles, the level and its price are both those of the lowest.
    const shown = item === 'level' ? chosen.reduce((a, b) => (b.level < a.level ? b : a)) : castle;
    const count = item === 'level' ? shown.level : sum(chosen, ({ troops }) => troops[item]);
    const face = html`${icon(ICONS[item])}<span class="name" aria-hidden=${own}>${name}</span>
      <b aria-hidden=${own}>${this.tag.number(count)}</b>`;
    if (!own) return html`<p class="item">${face}</p>`;

    const { cost, duration } = price(numbers, shown, item);
    const { drill, walls, pikes } = numbers;
    const worth =
      item === 'level'
        ? t('panel.income', { gold: numbers.income })
        : t('panel.stats', { ...numbers.troops[item] });
    const lever = this.snapshot.rules === 'siege' ? t(`siege.${item}`, { drill, walls, pikes }) : '';
    const buy = (event: Event) => {
      if (event.timeStamp - this.#touchedAt < LONG_PRESS) void this.desk.buy(castle.id, item);
      this.#touchedAt = Infinity;
    };
    return html`
      <button
        class="item ${chosen.every((each) => each.gold < price(numbers, each, item).cost) ? 'dear' : ''}"
        aria-describedby="tip-${item}"
        aria-keyshortcuts=${ITEMS.indexOf(item)}
        @pointerdown=${this.#touch}
        @pointerleave=${this.#touch}
        @keydown=${this.#touch}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @click=${buy}
      >
        <span class="spoken">${t(item === 'level' ? 'panel.upgrade' : 'panel.train', { name, count })}</span>
        ${face}<span class="gold">${icon(ICONS.gold)}${this.tag.number(cost)}<span class="spoken">${t('panel.gold')}</span></span>
      </button>
      <p class="tip" role="tooltip" id="tip-${item}">
        <b>${t('panel.price', { name, cost, duration })}</b> ${worth}${lever && html`<br />${lever}`}
      </p>
    `;
  }

  /** Marks the button under a finger, since browsers disagree on when it is `:active`. */
  #touch({ type, pointerType, timeStamp, currentTarget }: PointerEvent): void {
    const held = type === 'pointerdown' && pointerType === 'touch';
    (currentTarget as Element).toggleAttribute('data-held', held);
    if (type !== 'pointerleave') this.#touchedAt = held ? timeStamp : Infinity;
  }

  #queue({ id: castle, queue }: Castle): TemplateResult {
    const { t } = this;
    if (!queue.length) return html`<p class="hint">${t('panel.idle')}</p>`;
    const entry = (queued: QueueItem, index: number) => {
      const { item, elapsed, duration } = queued;
      const name = t(`troop.${item}`);
      const text = t('panel.progress', { name, elapsed, duration });
      // A screen reader would read out a name that changed at every turn.
      const label =
        !index && this.store.running$.value
          ? t('panel.stop', { name })
          : t('panel.remove', { item: text, gold: refund(queued) });
      return html`<button
        class="queued ${index ? '' : 'current'}"
        aria-label=${label}
        title=${label}
        .style=${`--done: ${(100 * elapsed) / duration}%`}
        @click=${() => this.desk.amend({ type: 'cancel', castle, index })}
      >
        ${index ? icon(ICONS[item]) : text}
      </button>`;
    };
    // The item in progress takes two cells and "Remove all" one; a longer queue gives one more to its pages.
    const [current, ...waiting] = queue;
    const cells = this.room.columns * this.room.rows - 3;
    const size = Math.max(1, waiting.length > cells ? cells - 1 : cells);
    const [shown, more] = this.page(waiting, size, (queued, index) => entry(queued, index + 1));
    return html`<div class="paged" role="group" aria-label=${t('panel.queue')}>
      ${entry(current, 0)}${shown}${more}
      ${
        waiting.length
          ? html`<button class="clear" @click=${() => this.desk.amend({ type: 'cancelAll', castle })}>
            ${t('panel.removeAll')}
          </button>`
          : nothing
      }
    </div>`;
  }

  #stranger({ owner }: Castle): TemplateResult {
    const count = this.snapshot.castles.filter((castle) => castle.owner === owner).length;
    const yours = this.store.playable && owner === this.snapshot.seat;
    const key = owner === null ? 'panel.neutral' : yours ? 'panel.yours' : 'panel.holds';
    return html`<p class="hint">${this.t(key, { count })}</p>`;
  }
}
