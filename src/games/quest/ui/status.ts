import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { icon } from '../../../ui/icon.ts';
import { MONSTERS } from '../rules/enemies.ts';
import { portrait } from './art/characters.ts';
import { bar, spoken } from './controls.ts';
import { ICONS } from './icons.ts';
import type { PanelContext } from './panel-context.ts';
import { damageText, threatText } from './text.ts';

const gauge = ({ t }: PanelContext, name: 'health' | 'mana', value: number, max: number): TemplateResult =>
  html`<p class="row ${name}">${icon(ICONS[name])}${spoken(t(`stat.${name}`))}${bar(value, max)}</p>`;

/** How much more often the enemy smashes for the keys that the hero holds. */
function curseBadge({ t, snapshot }: PanelContext): TemplateResult | typeof nothing {
  const { curse } = snapshot.enemy.threat;
  if (curse === null) return nothing;
  const label = t('status.curse', { curse });
  return html`<span class="curse" role="img" aria-label=${label} title=${label}>${icon(ICONS.curse)}+${curse}</span>`;
}

function heading(context: PanelContext, side: 'hero' | 'enemy'): TemplateResult {
  const { t, snapshot } = context;
  const { kind, marks } = snapshot[side];
  // The other marks are spent in the round that gives them, and a badge would promise a safe round.
  const badges = marks
    .filter((mark) => mark === 'poised' || mark === 'risen')
    .map((mark) => {
      const label = t(`status.${mark}`);
      return html`<span class="mark" role="img" aria-label=${label} title=${label}>${icon(ICONS[mark])}</span>`;
    });
  return html`<p class="row"><b class="name">${t(`who.${kind}`)}</b>${badges}${side === 'enemy' ? curseBadge(context) : nothing}</p>`;
}

/** The enemy's next move or, outside a fight, its trait. */
function nextMove({ t, snapshot }: PanelContext): TemplateResult {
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

/** The enemy's heavy blow and its chance, for the player to weigh; outside a fight, its light one too. */
function odds({ t, snapshot: { enemy } }: PanelContext): TemplateResult {
  const { light, heavy, heavyChance: chance } = enemy.threat;
  const label = threatText(t, enemy);
  return html`<p class="row odds" role="img" aria-label=${label} title=${label}>
    ${enemy.intent ? t('threat.then') : html`${icon(ICONS.light)}${light}`}
    ${icon(ICONS[enemy.kind === 'dragon' ? 'breath' : 'heavy'])}${heavy}
    <b>${t('threat.chance', { chance })}</b>
  </p>`;
}

/** Each side's name, health and marks, with the hero's mana and the enemy's next move and odds. */
export function statusCards(context: PanelContext): TemplateResult {
  const { hero, enemy } = context.snapshot;
  return html`<div class="card status-card hero">
      ${heading(context, 'hero')} ${gauge(context, 'health', hero.hp, hero.maxHp)}
      ${gauge(context, 'mana', hero.mana, hero.maxMana)}
    </div>
    <div class="card status-card enemy">
      ${heading(context, 'enemy')} ${gauge(context, 'health', enemy.hp, enemy.maxHp)} ${nextMove(context)} ${odds(context)}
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
