import { html, nothing, type TemplateResult } from 'lit';
import { STOCKS } from '../rules/codes.ts';
import type { Message, Report } from '../rules/types.ts';
import { toll } from '../rules/war.ts';
import { enemyName, figure, signed, type View } from './view.ts';

export const messageText = (view: View, { code, count, rival }: Message): string =>
  view.t(`message.${code}`, { count, rival: enemyName(view, rival) });

/** For those who only watch: the year's event, and the answer that it got. */
export function answerGiven(view: View, { event }: Report): string | undefined {
  if (view.playable || !event?.choice) return;
  const words = (key: string) => view.t(`event.${event.id}.${key}`, { rival: enemyName(view, event.rival) });
  return view.t('steward.chose', { title: words('title'), answer: words(event.choice) });
}

/** What befell in a year, a sentence each. */
export function tidings(view: View, { yield: crop, planted, catastrophe, event, war }: Report): string[] {
  const { t } = view;
  return [
    planted && t('steward.crop', { crop }),
    catastrophe && t('steward.struck', { catastrophe: t(`catastrophe.${catastrophe}`) }),
    event?.choice &&
      t(`event.${event.id}.${event.choice}.${event.mishap ? 'mishap' : 'done'}`, {
        rival: enemyName(view, event.rival),
      }),
    war?.result && t(`steward.war.${war.result}`, { enemy: enemyName(view, war.enemy) }),
  ].filter((line) => typeof line === 'string');
}

/** The first yearly report: what befell, and where every bushel, acre and peasant went. */
export function yearReport(view: View, report: Report): TemplateResult {
  const { t, number } = view;
  return html`<h2>${t('steward.summary', { year: report.year })}</h2>
    <p class="tale"><b>${answerGiven(view, report)}</b> ${tidings(view, report).join(' ')}</p>
    ${STOCKS.map((stock) => {
      const lines = report.ledger.filter((line) => line.stock === stock);
      const opening = report.opening[stock];
      const closing = lines.reduce((sum, line) => sum + line.amount, opening);
      return html`<div class="ledger">
        ${figure(view, stock, lines.length ? `${number(opening)} → ${number(closing)}` : number(opening))}
        ${lines.map(
          ({ cause, amount }) =>
            html`<small>${t(`ledger.${cause}`)} <b class=${amount < 0 ? 'ill' : 'well'}>${signed(view, amount)}</b></small> `,
        )}
      </div>`;
    })}`;
}

/** The second: where the dukedom stands, and the steward's notices, warnings and dangers. */
export function stateReport(view: View): TemplateResult {
  const { t, number, now } = view;
  const before = now.history.at(-2);
  return html`<h2>${t('steward.state', { age: now.age })}</h2>
    <p class="standing">
      ${([...STOCKS, 'peasantAttitude', 'kingAttitude'] as const).map((name) => {
        const change = before ? now[name] - before[name] : 0;
        return html`<span>${figure(view, name, number(now[name]))}<small class=${change < 0 ? 'ill' : 'well'}>${change ? signed(view, change) : nothing}</small></span>`;
      })}
    </p>
    <small>${t('steward.prospects', { buy: now.buyPrice, sell: now.sellPrice, king: now.king.estimate, toll: toll(now.king.estimate) })}</small>
    ${now.messages.map(
      (message) =>
        html`<p class="message"><b class=${message.level}>${t(`level.${message.level}`)}</b> ${messageText(view, message)}</p>`,
    )}`;
}
