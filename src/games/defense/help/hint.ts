import { Hint, type Advice } from '../../../ui/help/hint.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import type { Defense } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import type { DefenseScene } from '../ui/scene.ts';

/** All that one order or another may have. */
type Fields = Partial<
  Record<'type' | 'kind' | 'hero' | 'power' | 'line', string> & Record<'id' | 'x' | 'y', number>
>;

export default class DefenseHint extends Hint<Defense> {
  get #scene(): DefenseScene | null {
    return this.shell.querySelector('dukes-defense');
  }

  protected describe(order: DefenseCommand | null, { towers, buildings, outcome }: DefenseSnapshot): Advice {
    if (!order) return { text: this.t(outcome ? 'marshal.over' : 'marshal.wait') };
    const { id, kind, hero, power, line, x = 0, y = 0 }: Fields = order;
    const building = [...towers, ...buildings].find((each) => each.id === id);
    const place = { column: (building?.x ?? x) + 1, row: (building?.y ?? y) + 1 };
    const facts = {
      name: this.t(`defense.name.${building?.kind ?? kind ?? hero ?? power}`),
      place: this.t('marshal.place', place),
    };
    return { text: this.t(`marshal.${line ?? order.type}`, facts) };
  }

  override connectedCallback(): void {
    // First, since it may select a building, and a later change of selection withdraws the advice.
    this.#scene?.show(this.store.game.suggest() as DefenseCommand | null);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scene?.show(null);
  }
}
