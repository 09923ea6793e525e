import { Hint, type Advice } from '../../../ui/help/hint.ts';
import { gateLine } from '../npc/gates.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import { sameCell } from '../rules/ground.ts';
import type { Defense } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { Controls } from '../ui/controls.ts';

/** The fields of every kind of order, each optional. */
type OrderFields = Partial<
  Record<'type' | 'kind' | 'hero' | 'power' | 'line', string> & Record<'id' | 'x' | 'y', number>
>;

/** The key of the reason for an order that would puzzle without one. */
function reasonFor(order: DefenseCommand, view: DefenseSnapshot): string | undefined {
  if (order.type === 'sell') return view.towers.some(({ id }) => id === order.id) ? 'idle' : 'spent';
  if (order.type !== 'build') return;
  if (order.kind === 'gate') return 'gate';
  if (order.kind === 'wall' && gateLine(view).some((cell) => sameCell(cell, order))) return 'line';
}

export default class DefenseHint extends Hint<Defense> {
  protected describe(order: DefenseCommand | null, view: DefenseSnapshot): Advice {
    const { towers, buildings, outcome } = view;
    if (!order) return { text: this.t(outcome ? 'marshal.over' : 'marshal.wait') };
    const { id, kind, hero, power, line, x = 0, y = 0 }: OrderFields = order;
    const building = [...towers, ...buildings].find((each) => each.id === id);
    const place = { column: (building?.x ?? x) + 1, row: (building?.y ?? y) + 1 };
    const facts = {
      name: this.t(`defense.name.${building?.kind ?? kind ?? hero ?? power}`),
      place: this.t('marshal.place', place),
    };
    const text = this.t(`marshal.${line ?? order.type}`, facts);
    const reason = reasonFor(order, view);
    return { text: reason ? `${text} ${this.t(`marshal.why.${reason}`)}` : text };
  }

  protected override pointOut(order: DefenseCommand | null): void {
    this.uiState(Controls).showAdvice(order ?? undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.uiState(Controls).showAdvice(undefined);
  }
}
