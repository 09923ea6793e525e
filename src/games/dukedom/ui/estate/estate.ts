import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../../../../ui/game-element.ts';
import { LayoutController } from '../../../../ui/layout-controller.ts';
import type { Dukedom } from '../../rules/types.ts';
import styles from './estate.css';
import { fields } from './fields.ts';
import { distance, sky, village } from './land.ts';
import { layoutFor } from './layout.ts';
import { modelOf, type EstateModel } from './model.ts';
import { armies, catastrophe } from './troubles.ts';

/** Back to front. */
const LAYERS = [sky, distance, village, fields, catastrophe, armies];

/** The estate, drawn as a page from a book of hours. It fills whatever box it is given. */
export class Estate extends GameElement<Dukedom> {
  static override styles = styles;

  readonly #layout = new LayoutController(this, layoutFor);

  protected override render(): TemplateResult | typeof nothing {
    const layout = this.#layout.value;
    if (!layout) return nothing;
    const model = modelOf(this.snapshot);
    const layers = LAYERS.map((draw) => draw(model, layout));
    // A new year has new nodes, and so their animations play once more.
    return html`<svg viewBox="0 0 ${layout.width} ${layout.height}" role="img" aria-label=${this.#describe(model)}>
      ${keyed(model.year, svg`${layers}`)}
    </svg>`;
  }

  #describe({ war, graves, crop }: EstateModel): string {
    const { t } = this;
    const { land, peasants, grain } = this.snapshot;
    const besides = war ? t('estate.war') : graves ? t('estate.graves') : '';
    return t('estate.picture', { land, peasants, grain, crop: t(`estate.${crop}`), besides });
  }
}
