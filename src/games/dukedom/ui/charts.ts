import { html, svg, type TemplateResult } from 'lit';
import { GameElement } from '../../../ui/game-element.ts';
import { scaleTop } from '../../../ui/scale.ts';
import type { Dukedom, Standing } from '../rules/types.ts';
import styles from './charts.css';

type Measure = keyof Standing;

/** The reign year by year: a plot for each stock, and one for the two attitudes. */
export class ReignCharts extends GameElement<Dukedom> {
  static override styles = styles;

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('reign-charts');
  }

  protected override render(): unknown {
    const plots: Measure[][] = [['grain'], ['land'], ['peasants'], ['kingAttitude', 'peasantAttitude']];
    return plots.map((measures) => this.#plot(measures));
  }

  #plot(measures: Measure[]): TemplateResult {
    const { t, tag } = this;
    const { history } = this.snapshot;
    const years = history.length - 1;
    const series = measures.map((measure) => {
      const values = history.map((year) => year[measure]);
      return { measure, values, name: t(`chart.${measure}`), last: values[years] };
    });
    const top = series[1] ? 100 : scaleTop(series[0].values);
    const told = series.map(({ name, values, last }) =>
      t('chart.told', { name, first: values[0], last, most: Math.max(...values) }),
    );
    const curves = series.map(({ measure, values, last }) => {
      // Before the first year closes, the start is drawn as a level line.
      const points = (years ? values : [last, last])
        .map((value, year) => `${(100 * year) / (years || 1)},${100 - (100 * value) / top}`)
        .join(' ');
      return svg`<g class=${measure}>
        ${series[1] ? '' : svg`<polygon points="0,100 ${points} 100,100"></polygon>`}
        <polyline points=${points}></polyline>
      </g>`;
    });
    return html`<div role="img" aria-label=${told.join(' ')}>
      <p>
        ${series.map(
          ({ measure, name, last }) =>
            html`<span class=${measure}>${name} ${series[1] ? '' : html`<b>${tag.number(last)}</b>`}</span>`,
        )}
      </p>
      <small class="up"><span>${tag.number(top)}</span><span>0</span></small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path d="M0 0h100M0 50h100"></path>${curves}</svg>
      <small class="along"><span>0</span><span>${t('chart.year', { year: years || 1 })}</span></small>
    </div>`;
  }
}
