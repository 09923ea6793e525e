import { html, type TemplateResult } from 'lit';
import { figure } from './art/figures.ts';
import { bar, keyedButton, type View } from './view.ts';

const STATS = [
  ['health', 'maxHp'],
  ['mana', 'maxMana'],
  ['damage', 'light'],
] as const;

/** The heroes side by side, each figure drawn against the best of the three. */
export function chooser(view: View): TemplateResult {
  const { t } = view;
  const { heroes } = view.now;
  return html`<div class="chooser" role="group" tabindex="-1" aria-labelledby="chooser-heading">
    <h2 id="chooser-heading">${t('road.choose')}</h2>
    ${heroes.map((hero, index) => {
      const { kind, specialDamage: damage, specialHeal: heal } = hero;
      const stats = STATS.map(([name, field]) => {
        const best = Math.max(...heroes.map((each) => each[field]));
        return html`<span class="row ${name}"><span>${t(`stat.${name}`)} </span>${bar(hero[field], best, `${hero[field]}`)}</span>`;
      });
      const content = html`${figure(kind)}<span class="facts"><b>${t(`who.${kind}`)} </b>${stats}<span><b class="special">${t(`deed.${kind}`)} </b>${t(`knack.${kind}`, { damage, heal })}</span></span>`;
      return keyedButton(view, index, content, 'card');
    })}
  </div>`;
}
