import { html, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import { MONSTERS } from '../rules/enemies.ts';
import type { QuestSnapshot } from '../rules/types.ts';
import { figure } from './art/figures.ts';
import { SIGNS } from './signs.ts';
import { bar, spoken, type View } from './view.ts';

const gauge = ({ t }: View, name: 'health' | 'mana', value: number, most: number): TemplateResult =>
  html`<p class="row ${name}">${icon(SIGNS[name])}${spoken(t(`stat.${name}`))}${bar(value, most)}</p>`;

function heading({ t }: View, { kind, marks }: QuestSnapshot['hero' | 'enemy']): TemplateResult {
  // A stun is spent in the round that gives it, and a badge would promise a free round.
  const badges = marks.filter((mark) => mark !== 'stunned');
  return html`<p class="row"><b class="name">${t(`who.${kind}`)}</b>${badges.map(
    (mark) =>
      html`<span class="mark" role="img" aria-label=${t(`status.${mark}`)} title=${t(`status.${mark}`)}>${icon(SIGNS[mark])}</span>`,
  )}</p>`;
}

/** The enemy's next move or, outside a fight, its trait. */
function threat({ t, now }: View): TemplateResult {
  const { intent, kind } = now.enemy;
  if (!intent)
    return html`<p class="row">${t(`knack.${kind}`, { share: now.numbers.enemies[kind].trait })}</p>`;
  const { move, damage, criticalDamage } = intent;
  const style = move !== 'light' ? 'grave' : criticalDamage ? 'chancy' : '';
  return html`<p class="row intent ${style}">${icon(SIGNS[move])}${t('intent.next', { move: t(`intent.${move}`) })} <b>${criticalDamage ? t('intent.either', { damage, critical: criticalDamage }) : damage}</b></p>`;
}

/** How the two sides stand, over their heads. */
export function plates(view: View): TemplateResult {
  const { hero, enemy } = view.now;
  return html`<div class="card plate hero">${heading(view, hero)}${gauge(view, 'health', hero.hp, hero.maxHp)}${gauge(view, 'mana', hero.mana, hero.maxMana)}</div>
    <div class="card plate enemy">${heading(view, enemy)}${gauge(view, 'health', enemy.hp, enemy.maxHp)}${threat(view)}</div>`;
}

/** Each monster's portrait, always in the same slot, lit once its key is won. */
export function keyRing({ t, now }: View): TemplateResult {
  return html`<p class="row keys">${MONSTERS.map((kind) => {
    const state = now.keys.includes(kind) ? 'held' : 'missing';
    const label = t(`ring.${state}`, { enemy: t(`who.${kind}`) });
    return html`<span class=${state} role="img" aria-label=${label} title=${label}>${figure(kind)}${icon(SIGNS.key)}</span>`;
  })}</p>`;
}
