import { html, nothing, type TemplateResult } from 'lit';
import type { Dilemma, Effects, War } from '../rules/types.ts';
import { answerGiven } from './reports.ts';
import { enemyName, figure, signed, type View } from './view.ts';

function effects(view: View, changes: Effects): TemplateResult[] {
  return (Object.entries(changes) as [keyof Effects, number][])
    .filter(([, change]) => change)
    .map(([name, change]) => {
      const rival = name === 'rival';
      return figure(
        view,
        name,
        signed(view, change) + (rival ? '%' : ''),
        change > 0 === rival ? 'ill' : 'well',
      );
    });
}

/** A special event: its tale, and each answer with what it costs, gains and risks. */
export function eventCard(view: View, { id, rival, choices }: Dilemma): TemplateResult {
  const { t, playable } = view;
  const facts = { rival: enemyName(view, rival) };
  return html`<h2 id="leaf-heading">${t(`event.${id}.title`, facts)}</h2>
    <p id="leaf-text" class="tale">${t(`event.${id}.text`, facts)}</p>
    ${choices.map(
      ({ id: choice, effects: sure, risk, affordable }, index) =>
        html`<button class="answer" aria-keyshortcuts=${index + 1} ?disabled=${!affordable || !playable} @click=${() => view.order({ type: 'choose', choice })}>
          <b>${t(`event.${id}.${choice}`, facts)}</b>
          <span>
            ${effects(view, sure)}
            ${risk ? html`<span>${t('steward.risk', { chance: risk.chance })} ${effects(view, risk.effects)}</span>` : nothing}
            ${affordable ? nothing : t('steward.dear')}
          </span>
        </button>`,
    )}`;
}

/** A war between two rounds: both hosts, their dead, and the choice to go on. */
export function warCard(view: View, war: War): TemplateResult {
  const { t, number, now, playable } = view;
  const { men, enemyMen, lost, slain, round, defending, tribute } = war;
  const enemy = enemyName(view, war.enemy);
  const most = Math.max(men + lost, enemyMen + slain);
  const host = (name: string, standing: number, dead: number, side: string): TemplateResult =>
    html`<div class="host ${side}">
      <p class="row"><b>${name}</b> <small>${t('steward.dead', { dead })}</small> ${figure(view, 'peasants', number(standing))}</p>
      <i .style=${`--standing:${standing / most};--mustered:${(standing + dead) / most}`}></i>
    </div>`;
  return html`<h2 id="leaf-heading">${t(defending ? 'steward.raid' : 'steward.assault', { enemy })}</h2>
    <div id="leaf-hosts" class="hosts" aria-live=${playable ? 'polite' : 'off'} aria-atomic="true">
      <p class="tale"><b>${answerGiven(view, now.current!)}</b> ${t(round ? 'steward.round' : 'steward.muster', { round })}</p>
      ${host(t('steward.ours', { name: now.name }), men, lost, 'ours')}${host(enemy, enemyMen, slain, 'theirs')}
    </div>
    <div class="row foot" ?hidden=${!playable}>
      <button class="answer" aria-keyshortcuts="2" @click=${() => view.order({ type: 'retreat' })}>
        ${t(defending ? 'steward.yield' : 'steward.retreat')}
        <span>${effects(view, { grain: -tribute.grain, land: -tribute.land })}</span>
      </button>
      <button class="primary" aria-keyshortcuts="1" @click=${() => view.order({ type: 'fight' })}>${t('steward.fight')}</button>
    </div>`;
}
