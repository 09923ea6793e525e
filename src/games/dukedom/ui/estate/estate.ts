import { html, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Dukedom } from '../../rules/types.ts';
import styles from './estate.css';
import { armies, catastrophe, fields } from './fields.ts';
import { distance, sky, village, type Page } from './land.ts';
import { describe, sightOf } from './sight.ts';

function pageFor(boxWidth: number, boxHeight: number): Page {
  const scale = Math.min(
    boxWidth / 480,
    boxHeight / 170,
    Math.max(0.65, Math.sqrt(boxWidth * boxHeight) / 520),
  );
  const [width, height] = [boxWidth / scale, boxHeight / scale];
  const horizon = height * 0.35;
  const size = Math.min(0.45 + height / 560, width / 500, 1.25);
  return { width, height, horizon, size, down: (depth) => horizon + (height - horizon) * depth };
}

/** The estate as a page from a book of hours. It fills whatever box it is given. */
export class Estate extends GameElement<Dukedom> {
  static override styles = styles;

  #page?: Page;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('estate');
    this.watchSize(this, ({ width, height }) => {
      this.#page = width && height ? pageFor(width, height) : undefined;
    });
  }

  protected override render(): TemplateResult | undefined {
    const page = this.#page;
    if (!page) return;
    const sight = sightOf(this.snapshot);
    const layers = [sky, distance, village, fields, catastrophe, armies].map((draw) => draw(sight, page));
    // A new year has new nodes, and so their animations play once more.
    return html`<svg
      viewBox="0 0 ${page.width} ${page.height}"
      role="img"
      aria-label=${describe(this.snapshot, sight, this.t)}
    >
      ${keyed(sight.year, svg`${layers}`)}
    </svg>`;
  }
}
