import { BehaviorSubject, merge, type Observable } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import type { Castle } from '../../rules/types.ts';
import { castlesOf } from '../queries.ts';
import { ConquestState } from './conquest-state.ts';

/** Which castles the player's orders go to. The one on show is the store's `selected$`, which the host page sees. */
export class Selection extends ConquestState {
  readonly #group$ = new BehaviorSubject<readonly number[]>([]);
  readonly #tapAdds$ = new BehaviorSubject(false);
  #lastOwn: number | null = null;

  /** The player's castles that are selected together. */
  readonly group$: State<readonly number[]> = this.#group$;
  /** Whether a tap adds to the group, as a Shift-click does. */
  readonly tapAdds$: State<boolean> = this.#tapAdds$;
  readonly changes$: Observable<unknown> = merge(this.store.selected$, this.group$, this.tapAdds$);

  constructor(store: Store<Conquest>, tag: TagContext) {
    super(store, tag);
    if (store.playable) store.select(store.selected$.value ?? this.home);
    store.selected$.subscribe((id) => {
      if (this.owns(id)) this.#lastOwn = id;
    });
    store.snapshot$.subscribe(() => this.#dropFallen());
  }

  get canCommand(): boolean {
    const { status, outcome } = this.snapshot;
    return this.store.playable && status === 'playing' && !outcome;
  }

  /** The castle of their own that the player selected last. */
  get home(): number {
    return this.owns(this.#lastOwn) ? this.#lastOwn : (castlesOf(this.snapshot)[0]?.id ?? 0);
  }

  owns(id: number | null): id is number {
    const { castles, seat } = this.snapshot;
    return id !== null && castles[id]?.owner === seat;
  }

  /** The castles that obey an order given to this one. */
  obeying(id: number): Castle[] {
    const group = this.group$.value;
    return (group.includes(id) ? group : [id]).map((each) => this.snapshot.castles[each]);
  }

  /** A click or a tap on a castle, or on bare ground. */
  pick(id: number | null, adding = false): void {
    const tapAdds = this.tapAdds$.value;
    if ((adding || tapAdds) && this.canCommand && this.owns(id)) return this.#pickAnother(id);
    // Looking at someone else's castle keeps the group, so that it can attack.
    const endsGroup = id === null ? !tapAdds : this.owns(id);
    if (endsGroup) this.#group$.next([]);
    this.store.select(id);
  }

  toggle(id: number): void {
    const group = this.group$.value;
    this.#setGroup(group.includes(id) ? group.filter((each) => each !== id) : [...group, id]);
  }

  toggleAll(): void {
    const own = castlesOf(this.snapshot).map(({ id }) => id);
    this.store.select(this.home);
    this.#setGroup(this.group$.value.length < own.length ? own : []);
  }

  toggleTapAdds(): void {
    this.#tapAdds$.next(!this.tapAdds$.value);
    if (this.tapAdds$.value) this.tag.notify(this.tag.t('bar.tap'));
  }

  /** A new group starts from the castle that was already selected. */
  #pickAnother(id: number): void {
    if (!this.group$.value.length && id !== this.home) this.#setGroup([this.home, id]);
    else this.toggle(id);
    this.store.select(this.group$.value.at(-1) ?? id);
  }

  #setGroup(group: readonly number[]): void {
    this.tag.announce(this.tag.t('conquest.selected', { count: group.length || 1 }));
    this.#group$.next(group);
  }

  #dropFallen(): void {
    const group = this.group$.value;
    if (group.some((id) => !this.owns(id))) this.#group$.next(group.filter((id) => this.owns(id)));
  }
}
