import { html, type TemplateResult } from 'lit';
import { define } from '../../../ui/define.ts';
import { GamePiece } from '../../../ui/piece.ts';
import type { Dukedom, Moment } from '../rules/types.ts';
import { ReignCharts } from './charts.ts';
import css from './chronicle.css';

/** What a chronicler would mention first. */
const WEIGHT: Moment['code'][] = [
  'rebellion',
  'conquest',
  'famine',
  'pardoned',
  'raided',
  'repulsed',
  'defended',
  'catastrophe',
  'growth',
];
const TOLD = 3;

/** The greatest moment of each of the weightiest kinds, in the order of their years. */
export function highlights(moments: readonly Moment[]): Moment[] {
  const greatestFirst = [...moments].sort((a, b) => b.count - a.count);
  return WEIGHT.flatMap((kind) => greatestFirst.find(({ code }) => code === kind) ?? [])
    .slice(0, TOLD)
    .sort((a, b) => a.year - b.year);
}

/** The story of a reign, over its charts. */
export default class Chronicle extends GamePiece<Dukedom> {
  static override sheet = css;

  override connectedCallback(): void {
    super.connectedCallback();
    define({ 'dukes-reign-charts': ReignCharts });
    this.classList.add('reign-tale');
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { moments, rivals, ending, name, age, turn } = this.snapshot;
    const story = highlights(moments).map(({ code, year, count, rival }) =>
      t('chart.dated', {
        year,
        deed: t(`moment.${code}`, { year, count, rival: rival === null ? '' : rivals[rival].name }),
      }),
    );
    return html`
      <p>${story.join(' ')} <b>${ending && t(`ending.${ending}.text`, { name, age, year: turn })}</b></p>
      <dukes-reign-charts></dukes-reign-charts>
    `;
  }
}
