import type { Game } from '../../../../engine/contract.ts';
import type { AssistedStore } from '../../../../runtime/assisted-store.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import type { Castle, ConquestCommand, ConquestEvent } from '../../rules/types.ts';
import { castlesOf } from '../queries.ts';
import { wantsTraining } from '../state/assistant.ts';
import { ITEMS, produce, type Item } from '../state/orders.ts';

const TROOP = 'spearman';

/** Why a castle is not kept training: the player has given it an order of their `own`, or it saves for an item. */
type Exception = 'own' | Item;

type LiveEvent = ConquestEvent | { type: 'turn' } | { type: 'command'; command: ConquestCommand };

/**
 * Keeps the player's castles training spearmen, by standing orders. That takes all of a small castle's income,
 * so a castle that is asked for something dearer stops, saves up, buys it and trains on.
 */
export class KeepTraining {
  readonly #store: AssistedStore;
  readonly #game: Game<Conquest>;
  readonly #tag: TagContext;

  constructor(store: Store, tag: TagContext) {
    this.#store = store as AssistedStore;
    this.#game = store.game as Game<Conquest>;
    this.#tag = tag;
    if (!store.extras.get('training')) this.#respectEarlierOrders();
    this.#store.liveEvents$.subscribe((event) => this.#follow(event as LiveEvent));
    this.update();
  }

  /** Brings the orders into line with the player's setting. */
  update(): void {
    this.#giveOrders();
    this.#store.refresh();
  }

  /** Whether this castle of the player's trains by itself, or will again once it has saved up. */
  manages(castle: number): boolean {
    return wantsTraining(this.#game, this.#tag) && this.#exceptions[castle] !== 'own';
  }

  savingFor(castle: number): Item | undefined {
    return ITEMS.find((item) => item === this.#exceptions[castle]);
  }

  /** What a castle is doing by itself, and how to change that. */
  describe(castle: number): string | undefined {
    const item = this.savingFor(castle);
    if (item) return this.#tag.t('training.saving', { name: this.#tag.t(`troop.${item}`) });
    return this.manages(castle) ? this.#tag.t('training.automatic') : undefined;
  }

  /** Takes a press on an item that the castle cannot pay for, and answers whether it did. The spearman ends a saving. */
  saveUp(id: number, item: Item): boolean {
    if (!this.manages(id) || (item === TROOP && !this.savingFor(id))) return false;
    this.#except(id, item === TROOP ? undefined : item);
    this.#store.refresh();
    this.#tag.announce(this.describe(id)!);
    return true;
  }

  /** By castle. They are stored with the game. */
  get #exceptions(): Record<number, Exception | undefined> {
    return Object(this.#store.extras.get('training'));
  }

  /** A scenario, a script or a quick player may have given some. */
  #respectEarlierOrders(): void {
    const isOwn = ({ id, train }: Castle) => train && (train !== TROOP || !this.manages(id));
    const own = castlesOf(this.#game.snapshot()).filter(isOwn);
    this.#store.extras.set({ training: Object.fromEntries(own.map(({ id }) => [id, 'own'])) });
  }

  #follow(event: LiveEvent): void {
    if (event.type === 'turn') this.#buyWhatIsSavedFor();
    else if (event.type === 'command') this.#giveWayTo(event.command);
    else if (event.type === 'capture') {
      const [seat] = this.#game.humans;
      if (event.previousOwner === seat) this.#except(event.castle, undefined);
      else if (event.owner === seat) this.#giveOrders();
    }
  }

  #giveWayTo(command: ConquestCommand): void {
    if (command.type === 'standing' && command.train !== undefined) this.#except(command.castle, 'own');
    if ((command.type === 'train' || command.type === 'upgrade') && this.savingFor(command.castle))
      this.#except(command.castle, undefined);
  }

  #buyWhatIsSavedFor(): void {
    for (const castle of Object.keys(this.#exceptions).map(Number)) {
      const item = this.savingFor(castle);
      if (item && this.#game.dispatch(produce(castle, item)).ok) this.#except(castle, undefined);
    }
  }

  #except(castle: number, exception: Exception | undefined): void {
    this.#store.extras.set({ training: { ...this.#exceptions, [castle]: exception } });
    this.#giveOrders();
  }

  #giveOrders(): void {
    for (const { id, train } of castlesOf(this.#game.snapshot())) {
      // Any other troop is somebody's choice, even if word of that is still on its way here.
      if (this.#exceptions[id] === 'own' || (train && train !== TROOP)) continue;
      const wanted = this.manages(id) && !this.savingFor(id) ? TROOP : null;
      if (train !== wanted) this.#game.dispatch({ type: 'standing', castle: id, train: wanted });
    }
  }
}
