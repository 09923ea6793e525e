import { Subject } from 'rxjs';
import type { Store } from '../../../runtime/store.ts';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Conquest } from '../rules/index.ts';
import { price } from '../rules/production.ts';
import type { Castle, ConquestCommand } from '../rules/types.ts';
import { castlesOf, produce, type Item, type QueueOrder } from './orders.ts';

/** Where the player's orders are written: which castles they go to, and what came of them. */
export class Desk {
  readonly changed$ = new Subject<void>();
  /** Why an order was refused, or nothing once one succeeds. */
  readonly refusal$ = new Subject<string>();
  /** The percentage of a garrison that a quick send takes. */
  share = 50;
  /** Whether a tap adds to the selection, as a Shift-click does. */
  gathering = false;
  #group: number[] = [];
  #home = -1;
  readonly #store: Store<Conquest>;
  readonly #tag: TagContext;

  constructor(store: Store<Conquest>, tag: TagContext) {
    this.#store = store;
    this.#tag = tag;
  }

  get commanding(): boolean {
    const { status, outcome } = this.#store.snapshot$.value;
    return this.#store.playable && status === 'playing' && !outcome;
  }

  get own(): Castle[] {
    return castlesOf(this.#store.snapshot$.value);
  }

  /** The castles selected together, less any that have fallen. */
  get group(): number[] {
    return (this.#group = this.#group.filter((id) => this.owns(id)));
  }

  /** The castle of their own that the player selected last. */
  get home(): number {
    return this.owns(this.#home) ? this.#home : (this.own[0]?.id ?? 0);
  }

  owns(id: number | null): id is number {
    const { castles, seat } = this.#store.snapshot$.value;
    return castles[id!]?.owner === seat;
  }

  /** The castles that obey an order given to this one. */
  chosen(id: number): Castle[] {
    const { group } = this;
    return (group.includes(id) ? group : [id]).map((each) => this.#store.snapshot$.value.castles[each]);
  }

  noteSelected(id: number | null): void {
    if (this.owns(id)) this.#home = id;
  }

  /** A click or a tap. Looking at someone else's castle keeps the group, so that it can attack. */
  pick(id: number | null, adding = false): void {
    if ((adding || this.gathering) && this.commanding && this.owns(id)) {
      if (!this.group.length && id !== this.home) this.#group = [this.home];
      this.toggle(id);
      id = this.#group.at(-1) ?? id;
    } else if (id === null ? !this.gathering : this.owns(id)) this.#group = [];
    this.#store.select(id);
  }

  toggle(id: number): void {
    const others = this.group.filter((each) => each !== id);
    this.#regroup(this.#group.includes(id) ? others : [...others, id]);
  }

  toggleAll(): void {
    const { own } = this;
    this.#store.select(this.home);
    this.#regroup(this.group.length < own.length ? own.map(({ id }) => id) : []);
  }

  toggleGathering(): void {
    this.gathering = !this.gathering;
    if (this.gathering) this.#tag.notify(this.#tag.t('bar.tap'));
    this.changed$.next();
  }

  setShare(share = (this.share % 100) + 25): void {
    this.share = share;
    this.#tag.announce(this.#tag.t('bar.share', { share }));
    this.changed$.next();
  }

  /** Buys an item in each chosen castle that can pay. If none can, the rules say why. */
  async buy(id: number, item: Item): Promise<void> {
    const { numbers } = this.#store.snapshot$.value;
    const chosen = this.chosen(id);
    if (chosen.length < 2) return this.amend(produce(id, item));
    const able = chosen.filter((castle) => castle.gold >= price(numbers, castle, item).cost);
    if (await this.give((able.length ? able : [{ id }]).map((castle) => produce(castle.id, item))))
      this.#tag.notify(this.#tag.t('conquest.bought', { count: able.length, of: chosen.length }));
  }

  /** Changes one castle's queue, and tells screen readers what came of it. */
  async amend(order: QueueOrder): Promise<void> {
    if (!(await this.give([order]))) return;
    const { queue, gold } = this.#store.snapshot$.value.castles[order.castle];
    this.#tag.announce(this.#tag.t('conquest.queued', { count: queue.length, gold }));
  }

  /** Whether all the orders were obeyed. */
  async give(orders: ConquestCommand[]): Promise<boolean> {
    const verdicts = await Promise.all(orders.map((order) => this.#store.dispatch(order)));
    const refused = verdicts.find((verdict) => !verdict.ok);
    // The shell has spoken the refusal. Its note gives way to one beside the button.
    if (refused) this.#tag.notify('');
    this.refusal$.next(refused ? this.#tag.t(`refused.${refused.reason}`) : '');
    return !refused;
  }

  refuse(text: string): void {
    this.#tag.announce(text);
    this.refusal$.next(text);
  }

  #regroup(group: number[]): void {
    this.#group = group;
    this.#tag.announce(this.#tag.t('conquest.selected', { count: group.length || 1 }));
    this.changed$.next();
  }
}
