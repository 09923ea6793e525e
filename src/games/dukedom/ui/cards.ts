import { html, nothing, type TemplateResult } from 'lit';
import type { Dilemma, Effects, War } from '../rules/types.ts';
import { enemyName, figure, signed } from './format.ts';
import type { MainButton, PanelContext } from './panel-context.ts';
import { answerPromise, orderPromise, warPromise, type Peril } from './promises.ts';
import { answerForSpectator } from './report-text.ts';

function effectFigures(context: PanelContext, effects: Effects): TemplateResult[] {
  return (Object.entries(effects) as [keyof Effects, number][])
    .filter(([, change]) => change)
    .map(([name, change]) => {
      // A rival's strength changes in percent, and is the one thing that is better lost than gained.
      const unit = name === 'rival' ? '%' : '';
      const good = name === 'rival' ? change < 0 : change > 0;
      return figure(context, name, signed(context, change) + unit, good ? 'better' : 'worse');
    });
}

const perilNote = ({ t }: PanelContext, peril: Peril): TemplateResult | typeof nothing =>
  peril ? html`<b class="peril">${t(`steward.peril.${peril}`)}</b>` : nothing;

/** Any event of the deck: its text, and each answer with what it costs, gains and risks. */
export function eventCard(context: PanelContext, { id, rival, choices }: Dilemma): TemplateResult {
  const { t, snapshot, canPlay, dispatch } = context;
  const text = (part: string): string => t(`event.${id}.${part}`, { rival: enemyName(context, rival) });
  const answers = choices.map((choice, index) => {
    const { risk, affordable } = choice;
    // An answer that cannot be paid shows its whole price.
    const { effects, mishap, peril } = affordable
      ? answerPromise(snapshot, choice)
      : { effects: choice.effects, mishap: risk?.effects ?? {}, peril: null };
    return html`<button
      class="answer"
      aria-keyshortcuts=${index + 1}
      ?disabled=${!affordable || !canPlay}
      @click=${() => dispatch({ type: 'choose', choice: choice.id })}
    >
      <b>${text(choice.id)}</b>
      <span>
        ${perilNote(context, peril)} ${effectFigures(context, effects)}
        ${risk ? html`<span>(${t('steward.risk', { chance: risk.chance })} ${effectFigures(context, mishap)})</span>` : nothing}
        ${affordable ? nothing : t('steward.dear')}
      </span>
    </button>`;
  });
  return html`<div class="panel-card" role="group" tabindex="-1" aria-labelledby="card-heading" aria-describedby="card-text">
    <h2 id="card-heading">${text('title')}</h2>
    <p id="card-text" class="narration">${text('text')}</p>
    ${answers}
  </div>`;
}

/** A war between two rounds: both armies, their dead, and the choice to go on. */
export function warCard(context: PanelContext, war: War, { armed, onPress }: MainButton): TemplateResult {
  const { t, number, snapshot, canPlay, dispatch } = context;
  const { men, enemyMen, lost, slain, round, defending, tribute } = war;
  const enemy = enemyName(context, war.enemy);
  const largest = Math.max(men + lost, enemyMen + slain);
  const [fight, retreat] = [orderPromise(snapshot, 'fight'), orderPromise(snapshot, 'retreat')];
  const { won, fallen } = warPromise(snapshot);
  const army = (name: string, standing: number, dead: number, side: 'ours' | 'theirs'): TemplateResult =>
    html`<div class="army ${side}">
      <p class="row"><b>${name}</b> <small>${t('steward.dead', { dead })}</small> ${figure(context, 'peasants', number(standing))}</p>
      <i .style=${`--standing:${standing / largest};--mustered:${(standing + dead) / largest}`}></i>
    </div>`;
  return html`<div class="panel-card" role="group" tabindex="-1" aria-labelledby="card-heading" aria-describedby="card-armies">
    <h2 id="card-heading">${t(defending ? 'steward.raid' : 'steward.assault', { enemy })}</h2>
    <div id="card-armies" class="armies" aria-live=${canPlay ? 'polite' : 'off'} aria-atomic="true">
      <p class="narration"><b>${answerForSpectator(context, snapshot.current!)}</b> ${t(round ? 'steward.round' : 'steward.muster', { round })}</p>
      ${army(t('steward.ours', { name: snapshot.name }), men, lost, 'ours')}${army(enemy, enemyMen, slain, 'theirs')}
      <p class="verdict ${won ? '' : 'worse'}">${t(won ? 'steward.winnable' : 'steward.unwinnable', { fallen })}</p>
    </div>
    <div class="row foot" ?hidden=${!canPlay}>
      <button class="answer" aria-keyshortcuts="2" @click=${() => dispatch({ type: 'retreat' })}>
        ${t(defending ? 'steward.yield' : 'steward.retreat')}
        <span>${perilNote(context, retreat.peril)} ${effectFigures(context, { grain: -tribute.grain, land: -tribute.land })}</span>
      </button>
      <button class="primary answer" aria-keyshortcuts="1" data-meaning="${round} ${armed}" @click=${onPress}>
        ${t(armed ? 'steward.sure' : 'steward.fight')}
        <span>${perilNote(context, fight.peril)} ${effectFigures(context, { peasants: -fight.fallen })}</span>
      </button>
    </div>
  </div>`;
}
