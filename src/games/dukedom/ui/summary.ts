import { html, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import type { Dukedom } from '../rules/types.ts';
import { episodes, highlights, type Episode } from './story.ts';
import styles from './summary.css';

/** The story of a reign, over its charts. */
export default class Chronicle extends GameElement<Dukedom> {
  static override styles = styles;
  /** Set once the story's words have come. */
  #episodes?: Episode[];

  override connectedCallback(): void {
    super.connectedCallback();
    const { tag } = this;
    const { game } = this.store;
    void tag.attempt(async () => {
      this.#episodes = episodes(JSON.parse(game.serialize()).replay);
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult | void {
    if (!this.#episodes) return;
    const { t } = this;
    const { moments, rivals, ending, name, age, turn, history } = this.snapshot;
    const deeds = highlights(moments).map(({ code, year, count, rival }) => ({
      year,
      text: t(`moment.${code}`, { count, rival: rivals[rival ?? -1]?.name ?? '' }),
    }));
    const events = this.#episodes.map(({ id, choice, mishap, rival, year }) => {
      const words = (key: string): string => t(`event.${id}.${key}`, { rival: rivals[rival].name });
      return { year, text: `${words('text')} ${words(`${choice}.${mishap ? 'mishap' : 'done'}`)}` };
    });
    const opening = { year: 1, text: t('chronicle.opening', { ...history[0], name, age: age - turn }) };
    const story = [opening, ...events, ...deeds].sort((a, b) => a.year - b.year);
    return html`<div class="reign-tale" role="group" tabindex="0" aria-label=${t('chronicle.title')}>
      <p>${ending && t(`ending.${ending}.text`, { name, age, year: turn })}</p>
      <dl>${story.map(({ year, text }) => html`<dt>${t('chart.year', { year })}</dt><dd>${text}</dd>`)}</dl>
      <dukes-reign-charts></dukes-reign-charts>
    </div>`;
  }
}
