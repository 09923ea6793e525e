import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BOSSES, isOneOf } from '../rules/kinds.ts';
import type { Hand } from './hand.ts';
import { figure, meter, price } from './parts.ts';

function sideQuest(hand: Hand): TemplateResult {
  const { now, t } = hand;
  if (!now.quest) return figure('star', `${t('score')} ${hand.tag.number(now.score)}`);
  const { kind, goal, count, state, reward } = now.quest;
  const progress = goal && state === 'open' ? `${count}/${goal}` : '';
  return html`${figure('star', '', t(state === 'open' ? 'quest' : `news.${state}`))}
    <span class=${state}>${t(`quest.${kind}`, { goal })}</span><b>${progress}</b>
    ${state === 'open' ? price(hand, { gold: -reward.gold, food: -reward.food }) : nothing}`;
}

/** The purse and what the next wave adds to it, the castle, the wave, and the side quest or the score. */
export function status(hand: Hand): TemplateResult {
  const { now, t, tag } = hand;
  const { hp, maxHp } = now.castle;
  const purse = (coin: 'gold' | 'food'): TemplateResult =>
    figure(
      coin,
      html`<b>${tag.number(now[coin])}</b>
        <small title=${t('income')}>+${tag.number(now.income[coin])}<span class="spoken"> ${t('income')}</span></small>`,
      t(`stat.${coin}`),
    );
  const wave = now.wave + (now.phase === 'building' && now.nextWave ? 1 : 0);
  return html`<div class="status" part="panel">
    <p class="stock">
      ${purse('gold')}${purse('food')}
      ${figure('hp', html`<b>${tag.number(hp)}${meter(hp / maxHp)}</b>`, t('ground.castle'))}
      <span class="figure"><small>${t('wave')}</small> <b>${wave}${now.waves && `/${now.waves}`}</b></span>
    </p>
    ${hand.company?.roll() ?? html`<p class="errand">${sideQuest(hand)}</p>`}
  </div>`;
}

/** A boss's name, which unfurls as it comes in, over its health. */
export function bossBar({ now, t }: Hand): unknown {
  const boss = now.enemies.find(({ kind }) => isOneOf(BOSSES, kind));
  return (
    boss && keyed(boss.id, html`<p class="boss">${t(`name.${boss.kind}`)}${meter(boss.hp / boss.maxHp)}</p>`)
  );
}
