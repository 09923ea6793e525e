import { price } from '../../rules/production.ts';
import { TROOPS, type ConquestCommand } from '../../rules/types.ts';
import { ConquestState } from './conquest-state.ts';
import { EventLoader } from './event-loader.ts';
import { RefusalNote } from './refusal-note.ts';
import { Selection } from './selection.ts';

/** What a castle can produce. An item's place in the list is its key on the keyboard. */
export const ITEMS = ['level', ...TROOPS] as const;
export type Item = (typeof ITEMS)[number];

type QueueOrder = Extract<ConquestCommand, { castle: number }>;

export const produce = (castle: number, item: Item): QueueOrder =>
  item === 'level' ? { type: 'upgrade', castle } : { type: 'train', castle, troop: item };

/** Gives the player's orders, and tells them what came of it. */
export class Orders extends ConquestState {
  readonly #selection = this.uiState(Selection);
  readonly #refusal = this.uiState(RefusalNote);

  /** Buys an item in each obeying castle that can pay. If none can, this one saves up, or the rules say why not. */
  async buy(id: number, item: Item): Promise<void> {
    const { numbers } = this.snapshot;
    const castles = this.#selection.obeying(id);
    const buyers = castles.filter((castle) => castle.gold >= price(numbers, castle, item).cost);
    if (!buyers.length && this.uiState(EventLoader).training?.saveUp(id, item)) return this.#refusal.clear();
    if (castles.length < 2) return this.changeQueue(produce(id, item));
    const orders = buyers.length ? buyers.map((castle) => produce(castle.id, item)) : [produce(id, item)];
    if (await this.give(orders))
      this.tag.notify(this.tag.t('conquest.bought', { count: buyers.length, of: castles.length }));
  }

  /** Changes one castle's queue, and tells screen readers how it then stands. */
  async changeQueue(order: QueueOrder): Promise<void> {
    if (!(await this.give([order]))) return;
    const { queue, gold } = this.snapshot.castles[order.castle];
    this.tag.announce(this.tag.t('conquest.queued', { count: queue.length, gold }));
  }

  /** Resolves to whether all the orders were obeyed. */
  async give(orders: ConquestCommand[]): Promise<boolean> {
    const verdicts = await Promise.all(orders.map((order) => this.store.dispatch(order)));
    const refused = verdicts.find((verdict) => !verdict.ok);
    if (!refused) {
      this.#refusal.clear();
      return true;
    }
    // The shell has announced the refusal. Its note is cleared, since the dock shows one beside the button.
    this.tag.notify('');
    this.#refusal.show(this.tag.t(`refused.${refused.reason}`));
    return false;
  }
}
