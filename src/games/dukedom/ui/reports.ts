import { html, nothing, type TemplateResult } from 'lit';
import { STOCKS } from '../rules/codes.ts';
import type { Report, Standing, Stock } from '../rules/types.ts';
import { toll } from '../rules/war.ts';
import { figure, signed } from './format.ts';
import type { PanelContext } from './panel-context.ts';
import type { Panels } from './panels.ts';
import { answerForSpectator, messageText, yearSentences } from './report-text.ts';

const STANDINGS = [...STOCKS, 'peasantAttitude', 'kingAttitude'] as const;

/** The two yearly reports, and the buttons that lead through them to the next plan. */
export function reportsCard(context: PanelContext, panels: Panels): TemplateResult {
  const { t, snapshot, canPlay } = context;
  const { report, turn } = snapshot;
  const page = report ? (panels.open.report ?? 'summary') : 'state';
  return html`<div class="panel-card" role="group" tabindex="-1" data-page=${page} aria-label=${t('steward.report')}>
    <div class="pages" tabindex="0">
      <div class="summary">${report ? yearReport(context, report) : nothing}</div>
      <div class="state">${stateReport(context)}</div>
    </div>
    <div class="row foot" ?hidden=${!canPlay}>
      <button class="pager" ?hidden=${!report || page === 'summary'} @click=${() => panels.showReport('summary')}>${t('steward.back')}</button>
      <button class="primary pager" ?hidden=${page === 'state'} @click=${() => panels.showReport('state')}>${t('steward.next')}</button>
      <button class="primary done" @click=${() => panels.closeReports()}>${t('steward.onward', { year: turn + 1 })}</button>
    </div>
  </div>`;
}

/** What happened, and where every bushel, acre and peasant went. */
function yearReport(context: PanelContext, report: Report): TemplateResult {
  return html`<h2>${context.t('steward.summary', { year: report.year })}</h2>
    <p class="narration"><b>${answerForSpectator(context, report)}</b> ${yearSentences(context, report).join(' ')}</p>
    ${STOCKS.map((stock) => ledger(context, report, stock))}`;
}

function ledger(context: PanelContext, report: Report, stock: Stock): TemplateResult {
  const { t, number } = context;
  const lines = report.ledger.filter((line) => line.stock === stock);
  const opening = report.opening[stock];
  const closing = lines.reduce((sum, line) => sum + line.amount, opening);
  return html`<div class="ledger">
    ${figure(context, stock, lines.length ? `${number(opening)} → ${number(closing)}` : number(opening))}
    ${lines.map(
      ({ cause, amount }) =>
        html`<small>${t(`ledger.${cause}`)} <b class=${amount < 0 ? 'worse' : 'better'}>${signed(context, amount)}</b></small> `,
    )}
  </div>`;
}

/** Where the dukedom stands, and the steward's notices, warnings and dangers. */
function stateReport(context: PanelContext): TemplateResult {
  const { t, snapshot } = context;
  const { age, buyPrice, sellPrice, king, messages, goal, status } = snapshot;
  const goesOn = status === 'playing';
  const prospects = { buy: buyPrice, sell: sellPrice, king: king.estimate, toll: toll(king.estimate) };
  return html`<h2>${t('steward.state', { age })}</h2>
    <p class="standing">${STANDINGS.map((name) => standing(context, name))}</p>
    ${goesOn ? html`<small>${t(goal ? 'steward.prices' : 'steward.prospects', prospects)}</small>` : nothing}
    ${(goesOn ? messages : []).map(
      (message) =>
        html`<p class="message"><b class=${message.level}>${t(`level.${message.level}`)}</b> ${messageText(context, message)}</p>`,
    )}`;
}

/** One figure, over its change since last year. */
function standing(context: PanelContext, name: keyof Standing): TemplateResult {
  const { number, snapshot } = context;
  const lastYear = snapshot.history.at(-2);
  const change = lastYear ? snapshot[name] - lastYear[name] : 0;
  return html`<span>${figure(context, name, number(snapshot[name]))}<small class=${change < 0 ? 'worse' : 'better'}>${change ? signed(context, change) : nothing}</small></span>`;
}
