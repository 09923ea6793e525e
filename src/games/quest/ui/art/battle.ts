import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../../../../ui/game-element.ts';
import { LayoutController } from '../../../../ui/layout-controller.ts';
import type { Quest, QuestSnapshot } from '../../rules/types.ts';
import { battleText } from '../text.ts';
import styles from './battle.css';
import { cuesOf } from './cues.ts';
import { fighters } from './fighters.ts';
import { layoutFor } from './layout.ts';
import { scenery } from './places.ts';

/** The farthest that a fighter stands from the middle. */
const MAX_OFFSET = 88;

/** Each fight has its own scenery, which stays while that fight's last round is on show. */
function scenerySeed({ hero, enemy, record, lastRound }: QuestSnapshot): string {
  const fightsEnded = record.at(-1)?.number ?? 0;
  const fight = lastRound?.result ? fightsEnded - 1 : fightsEnded;
  return `${hero.kind} ${lastRound?.enemy ?? enemy.kind} ${fight}`;
}

/** Hero and monster face to face. It fills whatever box it is given, and animates each round. */
export class Battle extends GameElement<Quest> {
  static override styles = styles;

  readonly #layout = new LayoutController(this, layoutFor);
  /** The turn that was drawn first. It is not animated, since it was played before, as in a loaded game. */
  #firstTurn?: number;

  protected override willUpdate(): void {
    if (this.#layout.value) this.#firstTurn ??= this.snapshot.turn;
  }

  protected override render(): TemplateResult | typeof nothing {
    const layout = this.#layout.value;
    if (!layout) return nothing;
    const { snapshot } = this;
    const { turn, location } = snapshot;
    const { side, above, below } = layout;
    const viewBox = `${-side} ${-above} ${2 * side} ${above + below}`;
    const seed = scenerySeed(snapshot);
    const cues = turn === this.#firstTurn ? [] : cuesOf(snapshot);
    // A new turn has new nodes, which cuts the last turn's animations short.
    return html`
      <svg viewBox=${viewBox} aria-hidden="true">
        ${guard([layout, location, seed], () => scenery(location, layout, seed))}
      </svg>
      <div class="lighting"></div>
      <svg viewBox=${viewBox} role="img" aria-label=${battleText(this.t, snapshot)}>
        ${keyed(turn, fighters(snapshot, cues, Math.min(side / 2, MAX_OFFSET), this.tag))}
      </svg>
    `;
  }
}
