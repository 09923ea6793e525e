import { html, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import { MONSTERS } from '../rules/enemies.ts';
import type { Fight, MonsterKind, Quest } from '../rules/types.ts';
import { EFFECTS } from './art/effects.ts';
import { figure } from './art/figures.ts';
import { inked } from './art/ink.ts';
import styles from './chronicle.css';

/** More bars than this would be too thin for a phone. */
const CHARTED = 30;

const key = () =>
  html`<svg class="key" viewBox="-28 -16 58 32" aria-hidden="true">${inked(EFFECTS.key()[1], 3)}</svg>`;

/** The story of a quest: its end, the monsters slain, and how close each fight was. */
export default class Chronicle extends GameElement<Quest> {
  static override styles = styles;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('quest-tale');
  }

  #trophy(kind: MonsterKind): TemplateResult {
    const { totals, keys } = this.snapshot;
    const [count, won] = [totals.wins[kind], keys.includes(kind)];
    return html`<li class=${kind}>
      ${figure(kind)}<b aria-hidden="true">×${this.tag.number(count)}</b>${won ? key() : ''}
      <span class="spoken">${this.t(`chronicle.quest.${kind}`, { count })} ${won ? this.t('chronicle.quest.key') : ''}</span>
    </li>`;
  }

  #bar({ enemy, hp, key: won }: Fight): TemplateResult {
    return html`<i class=${enemy} .style=${`--left:${hp / this.snapshot.hero.maxHp}`}>${won ? key() : hp ? '' : '†'}</i>`;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { hero, enemy, location, record, totals } = this.snapshot;
    const fights = record.slice(-CHARTED);
    const ending = t(enemy.hp <= 0 ? 'chronicle.quest.won' : hero.hp <= 0 ? 'art.fallen' : 'art.facing', {
      hero: t(`art.${hero.kind}`),
      enemy: t(`art.${enemy.kind}`),
      place: t(`art.${location}`),
    });
    const { rounds, dealt, taken } = totals;
    const caption = t('chronicle.quest.chart');
    return html`
      <p><b>${ending}</b><br />${t('chronicle.quest.totals', { count: rounds, dealt, taken })}</p>
      <ul>${MONSTERS.map((kind) => this.#trophy(kind))}</ul>
      <div class="fights" role="img" aria-label="${caption}: ${fights.map(({ hp }) => hp).join(', ')}">
        <small>${this.tag.number(hero.maxHp)}</small>${fights.map((fight) => this.#bar(fight))}
      </div>
      <small aria-hidden="true">${caption}</small>
    `;
  }
}
