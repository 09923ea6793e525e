import { html, type TemplateResult } from 'lit';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Confirmation } from '../../../ui/confirmation.ts';
import { TECHNOLOGY, TECHS, type Tech } from '../content/technology.ts';
import { laurels, research, type Progress } from '../rules/progress.ts';
import { portrait, type PortraitKind } from '../ui/portraits.ts';
import { laurelIcon } from './laurel-icon.ts';
import type { Campaign } from './ledger.ts';

const PICTURES: Record<Tech, PortraitKind> = {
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

/** Another tab may have spent the laurels since the button was rendered, and then nothing changes. */
export function learnIfPossible(progress: Campaign, tech: Tech): Campaign {
  const result = research(progress, tech);
  return typeof result === 'string' ? progress : { ...progress, ...result };
}

function techButton(
  tag: TagContext,
  progress: Progress,
  tech: Tech,
  armed: boolean,
  learn: () => void,
): TemplateResult {
  const { cost, needs, bonus = {}, unlocks } = TECHNOLOGY[tech];
  const result = research(progress, tech);
  const state = typeof result === 'string' ? result : 'open';
  const gains = Object.entries(bonus).map(([name, share]) => tag.t(`bonus.${name}`, { share }));
  const gives = unlocks ? tag.t(`bonus.${tech}`) : gains.join(', ');
  const explain = (): void => tag.notify(tag.t(`tech.${state}`, { needs: tag.t(`tech.${needs}`) }));
  const asking = armed && state === 'open';
  return html`<button class=${asking ? 'open asking' : state} data-tech=${tech} aria-disabled=${state !== 'open'} @click=${state === 'open' ? learn : explain}>
    <span class="row">
      ${portrait(PICTURES[tech])}
      ${state === 'known' ? html`<em>${tag.t('tech.known')}</em>` : html`<span role="img" aria-label=${tag.t('campaign.laurels', { count: cost })}>${laurelIcon()}${cost}</span>`}
    </span>
    <b>${tag.t(`tech.${tech}`)}</b>
    <small>${asking ? tag.t('tech.sure') : gives}</small>
  </button>`;
}

/** A column for each branch, and for each technology a button with what it gives and costs. */
export function technologyTree(
  tag: TagContext,
  progress: Progress,
  learning: Confirmation<Tech>,
  learn: (tech: Tech) => void,
): TemplateResult {
  const buttons = TECHS.map((tech) =>
    techButton(tag, progress, tech, learning.isArmed(tech), () => learn(tech)),
  );
  return html`<p>${laurelIcon()} <b>${tag.t('campaign.laurels', { count: laurels(progress) })}.</b> ${tag.t('tech.how')}</p>
    <div class="tree">${buttons}</div>`;
}
