import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../../runtime/tag-context.ts';
import { MISSIONS } from '../content/missions.ts';
import { NUMBERS } from '../content/numbers.ts';
import { TECHNOLOGY, TECHS } from '../content/technology.ts';
import { HEROES, type HeroKind } from '../rules/kinds.ts';
import type { Progress } from '../rules/progress.ts';
import { levelOf } from '../rules/stats.ts';
import { portrait } from '../ui/portraits.ts';

function levelBar(tag: TagContext, experience: number): TemplateResult {
  const level = levelOf(NUMBERS, experience);
  const next = NUMBERS.heroes.levels[level - 1] ?? experience;
  return html`<label class="row">${tag.t('campaign.level', { level, experience, next })}
    <progress max=${next} value=${experience}></progress></label>`;
}

function heroCard(tag: TagContext, progress: Progress, kind: HeroKind): TemplateResult {
  const firstMission = MISSIONS.findIndex(({ unlocked }) => unlocked.includes(kind)) + 1;
  const tech = TECHS.find((each) => TECHNOLOGY[each].unlocks?.includes(kind));
  const joinedByMission = firstMission > 0 && firstMission <= progress.won + 1;
  const joined = joinedByMission || (tech !== undefined && progress.tech.includes(tech));
  const way = tag.t(firstMission ? `mission.${firstMission}` : `tech.${tech}`);
  return html`<li class="card row ${joined ? '' : 'absent'}">
    ${portrait(kind)}
    <div>
      <b>${tag.t(`defense.name.${kind}`)}</b>
      <small>${tag.t(`defense.about.${kind}`)}</small>
      ${joined ? levelBar(tag, progress.heroes[kind] ?? 0) : html`<em>${tag.t('campaign.joins', { way })}</em>`}
    </div>
  </li>`;
}

/** Every hero, with the level reached, or the mission or technology that brings them. */
export const heroList = (tag: TagContext, progress: Progress): TemplateResult =>
  html`<ul tabindex="0" aria-label=${tag.t('campaign.heroes')}>${HEROES.map((kind) => heroCard(tag, progress, kind))}</ul>`;
