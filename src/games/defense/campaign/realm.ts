import { html, nothing, svg, type TemplateResult } from 'lit';
import { BaseElement } from '../../../ui/base-element.ts';
import { BOSSES } from '../rules/kinds.ts';
import type { Progress } from '../rules/progress.ts';
import { portrait } from '../ui/portraits.ts';
import { SITES, survey } from './land.ts';
import { laurel } from './laurel.ts';
import styles from './realm.css';

const KEEP = 'M5 36V17h4v3h4V9h4v3h6V9h4v11h4v-3h4v19H24v-7q-4-6-8 0v7z';

/** Per cent along the realm that the player holds after so many victories. */
const frontier = (won: number): number =>
  won < SITES.length ? ((SITES[won - 1]?.[0] ?? 6) + SITES[won][0]) / 2 : 110;

/** The campaign's map: nine sites on a road, and the frontier between the player and the Dark Army. */
export class Realm extends BaseElement {
  static override styles = styles;
  static override properties = { progress: { attribute: false } };
  declare progress: Progress;
  declare onPick: (mission: number) => void;
  #land?: ReturnType<typeof survey>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.watchSize(this, ({ width, height }) => {
      if (height) this.#land = survey(width, height);
    });
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#land) return nothing;
    const { at, coast, river, legs, desert, mountains, sides, scenery } = this.#land;
    const { won } = this.progress;
    const slide = (victories: number) =>
      at([frontier(victories), 0]).map((length, axis) => `${length - at([0, 0])[axis]}px`);
    const shape = (name: string, path: string) => svg`<path class=${name} d=${path}></path>`;
    // The frontier advances from where it stood before the last victory.
    const march = `--to:${slide(won).join(' ')};--from:${slide(won && won - 1).join(' ')}`;
    return html`<svg class="land" aria-hidden="true" .style=${march}>
        <clipPath id="realm-coast">${shape('', coast)}</clipPath>
        ${['far', 'near', 'forest'].map((name) => shape(name, coast))}
        <g clip-path="url(#realm-coast)">
          ${shape('desert', desert)}${shape('mountains', mountains)}${shape('river', river)}${scenery}
          ${['ours', 'theirs'].map(
            (name, side) => svg`<clipPath id="realm-${name}">${shape('front', sides[side])}</clipPath>
              <g class=${name} clip-path="url(#realm-${name})">${shape('', coast)}${shape('front', sides[side])}</g>`,
          )}
        </g>
        ${shape('coast', coast)}
        ${legs.map((leg, from) => [shape('road', leg), shape(from < won ? 'track trodden' : 'track', leg)])}
      </svg>
      ${SITES.map((place, index) => this.#site(index + 1, at(place)))}`;
  }

  #site(mission: number, [x, y]: number[]): TemplateResult {
    const { won, quests } = this.progress;
    const state = mission <= won ? 'won' : mission > won + 1 ? 'far' : 'next';
    const name = this.t(`mission.${mission}`);
    const crowned = quests.includes(mission);
    const boss = state !== 'won' && BOSSES[mission / 3 - 1];
    const pick = () => (state === 'far' ? this.tag.notify(this.t('campaign.far')) : this.onPick(mission));
    return html`<button
      class="site ${state}"
      data-mission=${mission}
      aria-label="${name}. ${this.t(`campaign.${crowned ? 'crowned' : state}`)}"
      .style=${`left:${x}px;top:${y}px`}
      @click=${pick}
    >
      ${boss ? portrait(boss) : html`<svg class="keep" viewBox="0 0 40 44" aria-hidden="true"><path d=${KEEP}></path></svg>`}
      <i>${state === 'won' ? laurel() : ''}${crowned ? laurel() : ''}</i>
      <b>${name}</b>
    </button>`;
  }
}
