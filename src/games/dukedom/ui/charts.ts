import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import { scaleTop } from '../../../ui/scale.ts';
import type { Dukedom, Standing } from '../rules/types.ts';
import styles from './charts.css';

type Measure = keyof Standing;

const PLOTS: Measure[][] = [['grain'], ['land'], ['peasants'], ['kingAttitude', 'peasantAttitude']];
const BEST_ATTITUDE = 100;

/** One measure's line in a 100 × 100 box, with or without the area under it. */
function curve(measure: Measure, values: number[], top: number, filled: boolean): SVGTemplateResult {
  // Before the first year closes, the start is drawn as a level line.
  const drawn = values.length > 1 ? values : [values[0], values[0]];
  const points = drawn
    .map((value, year) => `${(100 * year) / (drawn.length - 1)},${100 - (100 * value) / top}`)
    .join(' ');
  return svg`<g class=${measure}>
    ${filled ? svg`<polygon points="0,100 ${points} 100,100"></polygon>` : nothing}
    <polyline points=${points}></polyline>
  </g>`;
}

/** The reign year by year: a plot for each stock, and one for the two attitudes. */
export class ReignCharts extends GameElement<Dukedom> {
  static override styles = styles;

  protected override render(): TemplateResult[] {
    return PLOTS.map((measures) => this.#renderPlot(measures));
  }

  #renderPlot(measures: Measure[]): TemplateResult {
    const { t, tag } = this;
    const { history } = this.snapshot;
    const years = history.length - 1;
    const series = measures.map((measure) => {
      const values = history.map((year) => year[measure]);
      return { measure, values, name: t(`chart.${measure}`), last: values[years] };
    });
    const isStock = series.length === 1;
    const top = isStock ? scaleTop(series[0].values) : BEST_ATTITUDE;
    const description = series
      .map(({ name, values, last }) =>
        t('chart.told', { name, first: values[0], last, most: Math.max(...values) }),
      )
      .join(' ');
    const legend = series.map(
      ({ measure, name, last }) =>
        html`<span class=${measure}>${name} ${isStock ? html`<b>${tag.number(last)}</b>` : nothing}</span>`,
    );
    return html`<div role="img" aria-label=${description}>
      <p>${legend}</p>
      <small class="y-axis"><span>${tag.number(top)}</span><span>0</span></small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d="M0 0h100M0 50h100"></path>
        ${series.map(({ measure, values }) => curve(measure, values, top, isStock))}
      </svg>
      <small class="x-axis"><span>0</span><span>${t('chart.year', { year: years || 1 })}</span></small>
    </div>`;
  }
}
