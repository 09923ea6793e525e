import type { Store } from '../../../runtime/store.ts';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { allBuildings } from '../rules/quote.ts';
import type { Defense } from '../rules/types.ts';
import type { BuildingView, DefenseSnapshot } from '../rules/view.ts';

export const cellDistance = (a: Cell, b: Cell): number => Math.hypot(a.x - b.x, a.y - b.y);

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** What a template reads about the battle as it stands. It changes nothing. */
export class BattleView {
  constructor(
    readonly store: Store<Defense>,
    readonly tag: TagContext,
  ) {}

  /** Translates a key under `defense.`. */
  readonly t: TagContext['t'] = (key, facts) => this.tag.t(`defense.${key}`, facts);

  get snapshot(): DefenseSnapshot {
    return this.store.snapshot$.value;
  }

  /** Whether the player can give orders. */
  get commanding(): boolean {
    return this.store.playable && !this.snapshot.outcome;
  }

  get selected(): BuildingView | undefined {
    return this.#buildingWithId(this.store.selected$.value);
  }

  /** The selected building, if it is the player's to change. */
  get inspected(): BuildingView | undefined {
    const { selected } = this;
    return this.store.playable && selected?.seat === this.snapshot.seat ? selected : undefined;
  }

  buildingAt(cell: Cell): BuildingView | undefined {
    return allBuildings(this.snapshot).find((building) => sameCell(building, cell));
  }

  /** The cell that an order names, or that its building stands on. */
  cellOf(order: DefenseCommand): Cell | undefined {
    if ('id' in order) return this.#buildingWithId(order.id);
    return 'x' in order ? order : undefined;
  }

  #buildingWithId(id: number | null): BuildingView | undefined {
    return allBuildings(this.snapshot).find((building) => building.id === id);
  }
}
