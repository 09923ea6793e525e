import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../../ui/icon.ts';
import { MONSTERS } from '../rules/enemies.ts';
import type { QuestSnapshot } from '../rules/types.ts';
import { portrait } from './art/characters.ts';
import { bar, spoken } from './controls.ts';
import { ICONS } from './icons.ts';
import type { PanelContext } from './panel-context.ts';
import { damageText } from './text.ts';

const gauge = ({ t }: PanelContext, name: 'health' | 'mana', value: number, max: number): TemplateResult =>
  html`<p class="row ${name}">${icon(ICONS[name])}${spoken(t(`stat.${name}`))}${bar(value, max)}</p>`;

function heading({ t }: PanelContext, { kind, marks }: QuestSnapshot['hero' | 'enemy']): TemplateResult {
  // The other marks are spent in the round that gives them, and a badge would promise a safe round.
  const badges = marks
    .filter((mark) => mark === 'poised' || mark === 'risen')
    .map((mark) => {
      const label = t(`status.${mark}`);
      return html`<span class="mark" role="img" aria-label=${label} title=${label}>${icon(ICONS[mark])}</span>`;
    });
  return html`<p class="row"><b class="name">${t(`who.${kind}`)}</b>${badges}</p>`;
}

/** The enemy's next move or, outside a fight, its trait. */
function threat({ t, snapshot }: PanelContext): TemplateResult {
  const { intent, kind } = snapshot.enemy;
  if (!intent) {
    const { trait } = snapshot.numbers.enemies[kind];
    return html`<p class="row">${t(`knack.${kind}`, { share: trait })}</p>`;
  }
  const { move, damage, criticalDamage: critical } = intent;
  const heavy = move !== 'light';
  return html`<p class="row intent ${classMap({ heavy, 'may-be-critical': !heavy && Boolean(critical) })}">
    ${icon(ICONS[move])}${t('intent.next', { move: t(`intent.${move}`) })}
    <b>${damageText(t, damage, critical)}</b>
  </p>`;
}

/** Each side's name, health and marks, with the hero's mana and the enemy's next move. */
export function statusCards(context: PanelContext): TemplateResult {
  const { hero, enemy } = context.snapshot;
  return html`<div class="card status-card hero">
      ${heading(context, hero)} ${gauge(context, 'health', hero.hp, hero.maxHp)}
      ${gauge(context, 'mana', hero.mana, hero.maxMana)}
    </div>
    <div class="card status-card enemy">
      ${heading(context, enemy)} ${gauge(context, 'health', enemy.hp, enemy.maxHp)} ${threat(context)}
    </div>`;
}

/** Each monster's portrait, always in the same slot, lit once its key is won. */
export function keyRing({ t, snapshot }: PanelContext): TemplateResult {
  const slots = MONSTERS.map((kind) => {
    const state = snapshot.keys.includes(kind) ? 'held' : 'missing';
    const label = t(`ring.${state}`, { enemy: t(`who.${kind}`) });
    return html`<span class=${state} role="img" aria-label=${label} title=${label}>${portrait(kind)}${icon(ICONS.key)}</span>`;
  });
  return html`<p class="row keys">${slots}</p>`;
}
