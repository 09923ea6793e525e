import { nothing, type TemplateResult } from 'lit';
import { StreamController } from '../../ui/stream-controller.ts';
import { OnlineElement } from './online-element.ts';
import styles from './rejoin.css';

/** `<dukes-rejoin>`, on the title screen and in the online menu: a button back to a game under way, if there is one. */
export class Rejoin extends OnlineElement {
  static override styles = styles;

  constructor() {
    super();
    new StreamController(this, () => this.online.leftSeat.changes$);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { leftSeat, navigation } = this.online;
    const { wayBack } = leftSeat;
    return wayBack
      ? this.button('hall.return', () => this.tag.attempt(() => navigation.join(wayBack)))
      : nothing;
  }
}
