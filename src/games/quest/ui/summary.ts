import { html, nothing, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import { MONSTERS } from '../rules/enemies.ts';
import type { Fight, MonsterKind, Quest } from '../rules/types.ts';
import { portrait } from './art/characters.ts';
import { keyPicture } from './art/effects.ts';
import styles from './summary.css';
import { endingText } from './text.ts';

/** More bars than this would be too thin for a phone. */
const MAX_BARS = 30;

/** The last screen's account of a quest: its end, the monsters slain, and how close each fight was. */
export default class QuestSummary extends GameElement<Quest> {
  static override styles = styles;

  protected override render(): TemplateResult {
    const { t, snapshot } = this;
    const { rounds, dealt, taken } = snapshot.totals;
    const fights = snapshot.record.slice(-MAX_BARS);
    return html`
      <p><b>${endingText(t, snapshot)}</b><br />${t('chronicle.quest.totals', { count: rounds, dealt, taken })}</p>
      <ul>${MONSTERS.map((kind) => this.#renderTally(kind))}</ul>
      ${fights.length ? this.#renderChart(fights) : nothing}
    `;
  }

  /** A deadline may end a quest before any fight has, and then there is none. */
  #renderChart(fights: Fight[]): TemplateResult {
    const caption = this.t('chronicle.quest.chart');
    return html`<div class="fights" role="img" aria-label="${caption}: ${fights.map(({ hp }) => hp).join(', ')}">
        <small>${this.tag.number(this.snapshot.hero.maxHp)}</small>${fights.map((fight) => this.#renderBar(fight))}
      </div>
      <small aria-hidden="true">${caption}</small>`;
  }

  /** How many of one kind of monster were slain, and whether its key was won. */
  #renderTally(kind: MonsterKind): TemplateResult {
    const { t } = this;
    const count = this.snapshot.totals.wins[kind];
    const hasKey = this.snapshot.keys.includes(kind);
    return html`<li class=${kind}>
      ${portrait(kind)}<b aria-hidden="true">×${this.tag.number(count)}</b>${hasKey ? keyPicture() : nothing}
      <span class="spoken">${t(`chronicle.quest.${kind}`, { count })} ${hasKey ? t('chronicle.quest.key') : nothing}</span>
    </li>`;
  }

  /** The health that was left after one fight. */
  #renderBar({ enemy, hp, key }: Fight): TemplateResult {
    const deathMark = hp ? nothing : '†';
    return html`<i class=${enemy} .style=${`--left:${hp / this.snapshot.hero.maxHp}`}>${key ? keyPicture() : deathMark}</i>`;
  }
}
