import { html, nothing, type TemplateResult } from 'lit';
import { ShellElement } from '../../../ui/shell-element.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import { laurel } from '../campaign/laurel.ts';
import { campaignsOf, ledgerOf } from '../campaign/missions.ts';
import { counts, LAST_MISSION } from '../campaign/record.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import styles from './chronicle.css';
import { portrait } from './portraits.ts';

/** More waves than this would be too thin for a phone. */
const CHARTED = 15;

/** The story of a battle: how it ended, what it earned, and wave by wave the slain and the castle's health. */
export default class Chronicle extends ShellElement {
  static override styles = styles;

  constructor() {
    super();
    new StreamController(this, () => campaignsOf(this.services).stored$);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('defense-tale');
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t, session } = this;
    const snapshot = session.store?.snapshot$.value as DefenseSnapshot | undefined;
    if (!snapshot?.history) return nothing;
    if (snapshot.players > 1)
      return html`<dukes-rivals-result></dukes-rivals-result>${this.#chart(snapshot)}`;
    const { mission, ending, wave, score, quest, heroes, brought } = snapshot;
    const { reward, progress: own } = ledgerOf(this.services);
    const counted = reward && counts(own, reward.deed);
    const met = quest?.state === 'met';
    return html`<p>
        <b>${t(`mission.${mission}`)}.</b> ${t(`tale.${ending}`, { wave })} ${t('tale.score', { score })}
        ${mission === 'endless' && reward ? t('campaign.best', { best: own.best }) : ''}
        ${quest ? html`<br /><small>${t(met ? 'campaign.met' : 'tale.missed', { quest: t(`defense.quest.${quest.kind}`, { goal: quest.goal }) })}</small>` : ''}
      </p>
      ${mission === LAST_MISSION && ending === 'victory' ? html`<p><em>${t('story.epilogue')}</em></p>` : ''}
      <ul class="row">
        ${reward?.laurels ? html`<li>${laurel()} +${t('campaign.laurels', { count: reward.laurels })}</li>` : ''}
        ${counted === false ? html`<li>${t('tale.apart')}</li>` : ''}
        ${
          counted && mission !== 'endless'
            ? heroes.map(
                ({ kind, experience }) => html`<li>
                  ${portrait(kind)}<span class="spoken">${t(`defense.name.${kind}`)}</span>
                  ${t('tale.experience', { gain: experience - (brought.heroes[kind] ?? 0) })}
                </li>`,
              )
            : ''
        }
      </ul>
      ${this.#chart(snapshot)}`;
  }

  #chart({ history, castle }: DefenseSnapshot): TemplateResult {
    const waves = history.slice(-CHARTED);
    const most = Math.max(1, ...waves.map(({ slain }) => slain));
    const health = waves.map((wave) => Math.round((100 * wave.castle) / castle.maxHp));
    const [slain, walls] = [this.t('tale.slain'), this.t('tale.castle')];
    const label = `${slain}: ${waves.map((wave) => wave.slain).join(', ')}. ${walls}: ${health.join('%, ')}%.`;
    return html`<div class="waves" role="img" aria-label=${label}>
        <small>100%<br />0%</small>
        <svg viewBox="0 -6 ${waves.length} 112" preserveAspectRatio="none">
          <path d="M0 ${history.length > CHARTED ? 100 - health[0] : 0} ${health.map((left, index) => `${index + 1} ${100 - left}`).join(' ')}"></path>
        </svg>
        ${waves.map((wave) => html`<span .style=${`--share:${wave.slain / most}`}>${wave.slain}<i></i>${wave.wave}</span>`)}
      </div>
      <small class="row" aria-hidden="true"><i></i>${slain}<u></u>${walls}</small>`;
  }
}
