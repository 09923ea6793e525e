import { html, nothing, type TemplateResult } from 'lit';
import type { BattleView } from './battle-view.ts';
import type { MultiplayerUi } from './rivals/index.ts';
import { figure, meter, price } from './widgets.ts';

function sideQuest(battle: BattleView): TemplateResult {
  const { snapshot, t } = battle;
  if (!snapshot.quest) return figure('star', `${t('score')} ${battle.tag.number(snapshot.score)}`);
  const { kind, goal, count, state, reward } = snapshot.quest;
  const progress = goal && state === 'open' ? `${count}/${goal}` : '';
  return html`${figure('star', '', t(state === 'open' ? 'quest' : `news.${state}`))}
    <span class=${state}>${t(`quest.${kind}`, { goal })}</span><b>${progress}</b>
    ${state === 'open' && reward.gold ? price(battle, { gold: -reward.gold, food: -reward.food }) : nothing}`;
}

/** The purse and what the next wave adds to it, the castle, the wave, and the side quest or the score. */
export function status(battle: BattleView, multiplayer: MultiplayerUi | undefined): TemplateResult {
  const { snapshot, t, tag } = battle;
  const { hp, maxHp } = snapshot.castle;
  const purse = (resource: 'gold' | 'food'): TemplateResult =>
    figure(
      resource,
      html`<b>${tag.number(snapshot[resource])}</b>
        <small title=${t('income')}>+${tag.number(snapshot.income[resource])}<span class="spoken"> ${t('income')}</span></small>`,
      t(`stat.${resource}`),
    );
  const wave = snapshot.wave + (snapshot.phase === 'building' && snapshot.nextWave ? 1 : 0);
  return html`<div class="status" part="panel">
    <p class="resources">
      ${purse('gold')}${purse('food')}
      ${figure('hp', html`<b>${tag.number(hp)}${meter(hp / maxHp)}</b>`, t('ground.castle'))}
      <span class="figure"><small>${t('wave')}</small> <b>${wave}${snapshot.waves && `/${snapshot.waves}`}</b></span>
    </p>
    ${multiplayer?.playerList() ?? html`<p class="objective">${sideQuest(battle)}</p>`}
  </div>`;
}
