import { html, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import type { Dukedom, Moment } from '../rules/types.ts';
import { episodes, highlights, type Episode } from './story.ts';
import styles from './summary.css';

interface StoryLine {
  year: number;
  text: string;
}

/** The last screen's account of a reign: how it ended, its story by year, and its charts. */
export default class DukedomSummary extends GameElement<Dukedom> {
  static override styles = styles;

  /** Found only once, since that plays the whole reign again. */
  #episodes: Episode[] = [];

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#episodes = episodes(JSON.parse(this.store.game.serialize()).replay);
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { name, age, turn, scenario } = this.snapshot;
    const ending = scenario?.expired ? 'expired' : this.snapshot.ending;
    return html`<div class="story" role="group" tabindex="0" aria-label=${t('chronicle.title')}>
      <p>${ending && t(`ending.${ending}.text`, { name, age, year: turn })}</p>
      <dl>${this.#story.map(({ year, text }) => html`<dt>${t('chart.year', { year })}</dt><dd>${text}</dd>`)}</dl>
      <dukes-reign-charts></dukes-reign-charts>
    </div>`;
  }

  get #story(): StoryLine[] {
    const { moments, name, age, turn, history } = this.snapshot;
    return [
      { year: 1, text: this.t('chronicle.opening', { ...history[0], name, age: age - turn }) },
      ...this.#episodes.map((episode) => this.#episodeLine(episode)),
      ...highlights(moments).map((moment) => this.#momentLine(moment)),
    ].sort((a, b) => a.year - b.year);
  }

  #episodeLine({ id, choice, mishap, rival, year }: Episode): StoryLine {
    const facts = { rival: this.snapshot.rivals[rival].name };
    const outcome = this.t(`event.${id}.${choice}.${mishap ? 'mishap' : 'done'}`, facts);
    return { year, text: `${this.t(`event.${id}.text`, facts)} ${outcome}` };
  }

  #momentLine({ code, year, count, rival }: Moment): StoryLine {
    const rivalName = rival === null ? '' : this.snapshot.rivals[rival].name;
    return { year, text: this.t(`moment.${code}`, { count, rival: rivalName }) };
  }
}
