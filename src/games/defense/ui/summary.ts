import { html, nothing, type TemplateResult } from 'lit';
import { ShellElement } from '../../../ui/shell-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import { campaignState } from '../campaign/current-campaign.ts';
import { laurelIcon } from '../campaign/laurel-icon.ts';
import type { Experience } from '../campaign/ledger.ts';
import { LAST_MISSION, resultCounts } from '../campaign/record.ts';
import { HEROES } from '../rules/kinds.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { portrait } from './portraits.ts';
import styles from './summary.css';

/** With more, the bars would be too thin for a phone. */
const MAX_CHARTED_WAVES = 15;

/** For the last screen: how a battle ended, what it earned, and each wave's slain and the castle's health. */
export default class DefenseSummary extends ShellElement {
  static override styles = styles;

  readonly #campaign = new StreamController(this, () => campaignState(this.services));

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('defense-summary');
  }

  protected override render(): TemplateResult | typeof nothing {
    const snapshot = this.session.store?.snapshot$.value as DefenseSnapshot | undefined;
    if (!snapshot?.history) return nothing;
    if (snapshot.players > 1)
      return html`<dukes-rivals-result></dukes-rivals-result>${this.#chart(snapshot)}`;
    const { mission, ending, difficulty, numbers, scenario } = snapshot;
    const wonCampaign = mission === LAST_MISSION && ending === 'victory' && !scenario;
    const lostToOnslaught = ending && ending !== 'victory' && difficulty === 'hard' && numbers.onslaught;
    return html`${this.#outcome(snapshot)}
      ${wonCampaign ? html`<p><em>${this.t('story.epilogue')}</em></p>` : nothing}
      ${lostToOnslaught ? html`<small class="lesson">${this.t('tale.onslaught')}</small>` : nothing}
      <ul class="row">${this.#rewards()}</ul>
      ${this.#chart(snapshot)}`;
  }

  #outcome({ mission, ending, wave, score, quest, scenario }: DefenseSnapshot): TemplateResult {
    const { t } = this;
    const { reward, progress } = this.#campaign.value;
    const metKey = ending === 'victory' || scenario ? 'campaign.met' : 'tale.forfeit';
    const questKey = quest?.state === 'met' ? metKey : 'tale.missed';
    const questName = quest && t(`defense.quest.${quest.kind}`, { goal: quest.goal });
    return html`<p>
      <b>${t(`mission.${mission}`)}.</b> ${t(`tale.${ending ?? 'expired'}`, { wave })} ${t('tale.score', { score })}
      ${mission === 'endless' && reward ? t('campaign.best', { best: progress.best }) : nothing}
      ${questName ? html`<br /><small>${t(questKey, { quest: questName })}</small>` : nothing}
    </p>`;
  }

  #rewards(): TemplateResult | typeof nothing {
    const { t } = this;
    const { reward, progress } = this.#campaign.value;
    if (!reward) return nothing;
    return html`${reward.laurels ? html`<li>${laurelIcon()} +${t('campaign.laurels', { count: reward.laurels })}</li>` : nothing}
      ${resultCounts(progress, reward.result) ? this.#experienceGained(reward.experience) : html`<li>${t('tale.apart')}</li>`}`;
  }

  #experienceGained(gains: Experience): TemplateResult[] {
    return HEROES.filter((kind) => gains[kind]).map(
      (kind) => html`<li>
        ${portrait(kind)}<span class="spoken">${this.t(`defense.name.${kind}`)}</span>
        ${this.t('tale.experience', { gain: gains[kind]! })}
      </li>`,
    );
  }

  #chart({ history, castle }: DefenseSnapshot): TemplateResult | typeof nothing {
    if (!history.length) return nothing;
    const waves = history.slice(-MAX_CHARTED_WAVES);
    const slain = waves.map((wave) => wave.slain);
    const mostSlain = Math.max(1, ...slain);
    const health = waves.map((wave) => Math.round((100 * wave.castle) / castle.maxHp));
    const startHealth = history.length > MAX_CHARTED_WAVES ? health[0] : 100;
    const healthLine = [startHealth, ...health]
      .map((percent, index) => `${index} ${100 - percent}`)
      .join(' ');
    const slainName = this.t('tale.slain');
    const healthName = this.t('tale.castle');
    const label = `${slainName}: ${slain.join(', ')}. ${healthName}: ${health.join('%, ')}%.`;
    return html`<div class="waves" role="img" aria-label=${label}>
        <small>100%<br />0%</small>
        <svg viewBox="0 -6 ${waves.length} 112" preserveAspectRatio="none"><path d="M${healthLine}"></path></svg>
        ${waves.map((wave) => html`<span .style=${`--share:${wave.slain / mostSlain}`}>${wave.slain}<i></i>${wave.wave}</span>`)}
      </div>
      <small class="row" aria-hidden="true"><i></i>${slainName}<u></u>${healthName}</small>`;
  }
}
