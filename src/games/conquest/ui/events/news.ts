import type { Facts } from '../../../../runtime/language.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import { total } from '../../rules/troops.ts';
import type { ConquestEvent } from '../../rules/types.ts';
import { titleOf } from '../characters.ts';
import { threatsOf } from '../queries.ts';
import { ConquestState } from '../state/conquest-state.ts';
import { Mentions } from '../state/mentions.ts';

/** Milliseconds before one topic comes up again. Speech does not speed up with the game. */
const TOPIC_INTERVAL = 5000;

/** Tells the player what concerns their castles. Screen readers hear of other captures as well. */
export class News extends ConquestState {
  readonly #quietUntil = new Map<string, number>();
  readonly #told = new WeakSet<ConquestEvent>();

  constructor(store: Store<Conquest>, tag: TagContext) {
    super(store, tag);
    store.selected$.subscribe(() => this.uiState(Mentions).set({ note: [] }));
  }

  /** Tells an event once, however many maps pass it on. */
  report(event: ConquestEvent): void {
    if (this.#told.has(event)) return;
    this.#told.add(event);
    const { tag, store } = this;
    const { castles, dukes, seat, status } = this.snapshot;
    // The last screen tells the end, and a note would cover its heading.
    if (status === 'over') return;
    // Whoever watches other people play has no castles to be told about.
    const isPlayer = (duke: number | null) => duke === seat && (store.playable || !store.shared);

    if (event.type === 'send' && !isPlayer(event.owner) && isPlayer(castles[event.to].owner)) {
      if (!this.#mayRaise(`attack on ${event.to}`)) return;
      // One attack may leave from several castles. Only after a leap in time has it already arrived.
      const count = threatsOf(this.snapshot).get(event.to)?.byDuke.get(event.owner) ?? total(event.troops);
      const facts = { duke: titleOf(dukes[event.owner], tag), castle: castles[event.to].name, count };
      this.#tell('conquest.attacked', event.to, facts);
    } else if (event.type === 'capture') {
      const facts = { duke: dukes[event.owner].name, castle: castles[event.castle].name };
      if (isPlayer(event.owner)) this.#tell('conquest.won', event.castle, facts);
      else if (isPlayer(event.previousOwner)) this.#tell('conquest.lost', event.castle, facts);
      else if (this.#mayRaise('other captures')) tag.announce(tag.t('conquest.taken', facts));
    } else if (event.type === 'out' && !isPlayer(event.duke)) {
      const { name, resignedOn } = dukes[event.duke];
      tag.notify(tag.t(resignedOn === undefined ? 'conquest.out' : 'conquest.resigned', { duke: name }));
    }
  }

  #tell(key: string, castle: number, facts: Facts): void {
    this.uiState(Mentions).set({ note: [castle] });
    this.tag.notify(this.tag.t(key, facts));
  }

  /** Whether a topic may come up now. If so, its interval starts again. */
  #mayRaise(topic: string): boolean {
    const now = performance.now();
    if (now < (this.#quietUntil.get(topic) ?? 0)) return false;
    this.#quietUntil.set(topic, now + TOPIC_INTERVAL);
    return true;
  }
}
