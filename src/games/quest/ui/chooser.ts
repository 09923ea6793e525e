import { html, type TemplateResult } from 'lit';
import type { QuestSnapshot } from '../rules/types.ts';
import { portrait } from './art/characters.ts';
import { bar, keyButton } from './controls.ts';
import type { PanelContext } from './panel-context.ts';

const STATS = [
  { name: 'health', field: 'maxHp' },
  { name: 'mana', field: 'maxMana' },
  { name: 'damage', field: 'light' },
] as const;

/** A hero's portrait, special and stats. Each stat is drawn against the best that any hero has. */
function heroCard({ t, snapshot }: PanelContext, hero: QuestSnapshot['heroes'][number]): TemplateResult {
  const { kind, specialDamage: damage, specialHeal: heal } = hero;
  const stats = STATS.map(({ name, field }) => {
    const best = Math.max(...snapshot.heroes.map((other) => other[field]));
    return html`<span class="row ${name}"><span>${t(`stat.${name}`)} </span>${bar(hero[field], best, String(hero[field]))}</span>`;
  });
  return html`${portrait(kind)}
    <span class="facts">
      <b>${t(`who.${kind}`)} </b>
      ${stats}
      <span><b class="special">${t(`deed.${kind}`)} </b>${t(`knack.${kind}`, { damage, heal })}</span>
    </span>`;
}

export function heroChooser(context: PanelContext): TemplateResult {
  const { t, snapshot } = context;
  return html`<div class="chooser" role="group" tabindex="-1" aria-labelledby="chooser-heading">
    <h2 id="chooser-heading">${t('road.choose')}</h2>
    ${snapshot.heroes.map((hero, index) => keyButton(context, index + 1, heroCard(context, hero), { className: 'card' }))}
  </div>`;
}
