import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../../runtime/tag-context.ts';
import { NUMBERS } from '../content/numbers.ts';
import { MISSIONS } from '../content/missions.ts';
import { TECHNOLOGY, TECHS, type Tech } from '../content/technology.ts';
import { HEROES, type HeroKind } from '../rules/kinds.ts';
import { laurels, research, type Progress } from '../rules/progress.ts';
import { levelOf } from '../rules/stats.ts';
import { portrait } from '../ui/portraits.ts';
import { laurel } from './laurel.ts';

const EMBLEMS: Record<Tech, Parameters<typeof portrait>[0]> = {
  masonry: 'wall',
  bastions: 'gate',
  engineering: 'catapult',
  firestorm: 'firestorm',
  stormcraft: 'arrows',
  attunement: 'teleport',
  drill: 'swordsman',
  stewardship: 'farm',
  legend: 'phoenix',
};

/** The technology tree: a column to a branch, and on each leaf what it gives and costs. */
export function technology(
  tag: TagContext,
  progress: Progress,
  amend: (change: (progress: Progress) => Progress) => unknown,
): TemplateResult {
  const leaf = (tech: Tech) => {
    const { cost, needs, bonus = {}, unlocks } = TECHNOLOGY[tech];
    const result = research(progress, tech);
    const state = typeof result === 'string' ? result : 'open';
    const gains = Object.entries(bonus).map(([name, share]) => tag.t(`bonus.${name}`, { share }));
    const learn = () =>
      state === 'open'
        ? amend((now) => ((next) => (typeof next === 'string' ? now : next))(research(now, tech)))
        : tag.notify(tag.t(`tech.${state}`, { needs: tag.t(`tech.${needs}`) }));
    return html`<button class=${state} data-tech=${tech} aria-disabled=${state !== 'open'} @click=${learn}>
      <span class="row">
        ${portrait(EMBLEMS[tech])}
        ${state === 'known' ? html`<em>${tag.t('tech.known')}</em>` : html`<span role="img" aria-label=${tag.t('campaign.laurels', { count: cost })}>${laurel()}${cost}</span>`}
      </span>
      <b>${tag.t(`tech.${tech}`)}</b>
      <small>${unlocks ? tag.t(`bonus.${tech}`) : gains.join(', ')}</small>
    </button>`;
  };
  const count = laurels(progress);
  return html`<p>${laurel()} <b>${tag.t('campaign.laurels', { count })}.</b> ${tag.t('tech.how')}</p>
    <div class="tree">${TECHS.map(leaf)}</div>`;
}

/** Every hero, with the level reached or the way to win them over. */
export function heroes(tag: TagContext, { heroes, won, tech }: Progress): TemplateResult {
  const card = (kind: HeroKind) => {
    const experience = heroes[kind] ?? 0;
    const level = levelOf(NUMBERS, experience);
    const next = NUMBERS.heroes.levels[level - 1] ?? experience;
    const mission = MISSIONS.findIndex(({ unlocked }) => unlocked.includes(kind));
    const key = TECHS.find((each) => TECHNOLOGY[each].unlocks?.includes(kind));
    const joined = (mission >= 0 && mission <= won) || tech.includes(key!);
    const way = tag.t(mission < 0 ? `tech.${key}` : `mission.${mission + 1}`);
    return html`<li class="card row ${joined ? '' : 'absent'}">
      ${portrait(kind)}
      <div>
        <b>${tag.t(`defense.name.${kind}`)}</b>
        <small>${tag.t(`defense.about.${kind}`)}</small>
        ${
          joined
            ? html`<label class="row">${tag.t('campaign.level', { level, experience, next })}
                <progress max=${next} value=${experience}></progress></label>`
            : html`<em>${tag.t('campaign.joins', { way })}</em>`
        }
      </div>
    </li>`;
  };
  return html`<ul tabindex="0" aria-label=${tag.t('campaign.heroes')}>${HEROES.map(card)}</ul>`;
}
