import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { GameElement } from '../../../../ui/game-element.ts';
import type { Quest } from '../../rules/types.ts';
import { cuesOf, type Cue } from './cues.ts';
import { fighters } from './fighters.ts';
import { scenery, type Page } from './places.ts';
import styles from './stage.css';

/** The least that a box shows, in the units of a fighter, who is 100 tall. */
const [WIDTH, HEIGHT] = [270, 180];

function pageFor({ width, height }: DOMRectReadOnly): Page {
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  const below = 32 + (height / scale - HEIGHT) * 0.36;
  return { side: width / scale / 2, above: height / scale - below, below };
}

/** Hero and monster face to face. It fills whatever box it is given, and acts out each round by itself. */
export class BattleStage extends GameElement<Quest> {
  static override styles = styles;

  #page?: Page;
  /** What happened before the stage went up, as in a loaded game, is not acted out. */
  #firstTurn?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('battle-stage');
    this.watchSize(this, (box) => {
      if (box.width && box.height) this.#page = pageFor(box);
    });
  }

  #cues(): Cue[] {
    const { turn, lastRound, hero, phase, location } = this.snapshot;
    if (turn === (this.#firstTurn ??= turn)) return [];
    if (lastRound) return cuesOf(lastRound, hero.kind === 'wizard');
    return [{ on: 'enemy', motion: phase === 'combat' && location !== 'castle' ? 'rear' : 'enter', beat: 0 }];
  }

  protected override render(): TemplateResult | undefined {
    const { snapshot, t } = this;
    const page = this.#page;
    if (!page) return;
    const { turn, location, hero, enemy, record, lastRound } = snapshot;
    // The scenery stays while a fight's last round is on show.
    const fight = (record.at(-1)?.number ?? 0) - (lastRound?.result ? 1 : 0);
    const seed = `${hero.kind} ${lastRound?.enemy ?? enemy.kind} ${fight}`;
    const box = `${-page.side} ${-page.above} ${2 * page.side} ${page.above + page.below}`;
    const label = t(hero.hp <= 0 ? 'art.fallen' : enemy.hp <= 0 ? 'art.slain' : 'art.facing', {
      hero: t(`art.${hero.kind}`),
      enemy: t(`art.${enemy.kind}`),
      place: t(`art.${location}`),
    });
    // A new turn has new nodes, which cuts the last turn's animations short.
    return html`
      <svg viewBox=${box} aria-hidden="true">
        ${guard([page, location, seed], () => scenery(location, page, seed))}
      </svg>
      <div class="candle"></div>
      <svg viewBox=${box} role="img" aria-label=${label}>
        ${keyed(turn, fighters(snapshot, this.#cues(), Math.min(page.side * 0.5, 88), this.tag))}
      </svg>
    `;
  }
}
