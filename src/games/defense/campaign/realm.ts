import { html, nothing, svg, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { BaseElement } from '../../../ui/base-element.ts';
import type { Point } from '../../../ui/canvas/camera.ts';
import { LayoutController } from '../../../ui/layout-controller.ts';
import { BOSSES } from '../rules/kinds.ts';
import { NO_PROGRESS } from '../rules/progress.ts';
import { portrait } from '../ui/portraits.ts';
import { laurelIcon } from './laurel-icon.ts';
import { SITES } from './realm-geography.ts';
import { layOutRealm, type RealmLayout } from './realm-layout.ts';
import styles from './realm.css';

const KEEP = 'M5 36V17h4v3h4V9h4v3h6V9h4v11h4v-3h4v19H24v-7q-4-6-8 0v7z';
const MISSIONS_PER_BOSS = 3;

const path = (className: string, shape: string): TemplateResult =>
  svg`<path class=${className} d=${shape}></path>`;

/** In per cent along the realm: halfway between the last site won and the next, or past the far coast. */
function frontierAfter(victories: number): number {
  if (victories >= SITES.length) return 110;
  const lastWon = victories ? SITES[victories - 1].along : 6;
  return (lastWon + SITES[victories].along) / 2;
}

/** The frontier's CSS `translate` after so many victories. */
function frontierOffset({ pointOf }: RealmLayout, victories: number): string {
  const [startX, startY] = pointOf({ along: 0, across: 0 });
  const [x, y] = pointOf({ along: frontierAfter(victories), across: 0 });
  return `${x - startX}px ${y - startY}px`;
}

function territory({ coast, territories }: RealmLayout, side: 'ours' | 'theirs'): TemplateResult {
  const front = path('front', territories[side]);
  return svg`<clipPath id="realm-${side}">${front}</clipPath>
    <g class=${side} clip-path="url(#realm-${side})"><path d=${coast}></path>${front}</g>`;
}

function siteState(mission: number, won: number): 'won' | 'next' | 'far' {
  if (mission <= won) return 'won';
  return mission === won + 1 ? 'next' : 'far';
}

/**
 * `<dukes-realm>`: the campaign's map, with nine sites on a road and the frontier with the Dark Army.
 * It fires `mission-pick` with the number of a mission that the player has reached.
 */
export class Realm extends BaseElement {
  static override styles = styles;

  @property({ attribute: false }) progress = NO_PROGRESS;

  readonly #layout = new LayoutController(this, layOutRealm);

  protected override render(): TemplateResult | typeof nothing {
    const layout = this.#layout.value;
    if (!layout) return nothing;
    const { coast, river, roads, desert, mountains, scenery } = layout;
    const { won } = this.progress;
    // The frontier advances from where it stood before the last victory.
    const advance = `--to:${frontierOffset(layout, won)};--from:${frontierOffset(layout, Math.max(0, won - 1))}`;
    return html`<svg class="land" aria-hidden="true" .style=${advance}>
        <clipPath id="realm-coast"><path d=${coast}></path></clipPath>
        ${path('far', coast)}${path('near', coast)}${path('forest', coast)}
        <g clip-path="url(#realm-coast)">
          ${path('desert', desert)}${path('mountains', mountains)}${path('river', river)}${scenery}
          ${territory(layout, 'ours')}${territory(layout, 'theirs')}
        </g>
        ${path('coast', coast)}
        ${roads.map((road, index) => [path('road', road), path(index < won ? 'track trodden' : 'track', road)])}
      </svg>
      ${SITES.map((place, index) => this.#site(index + 1, layout.pointOf(place)))}`;
  }

  #site(mission: number, [x, y]: Point): TemplateResult {
    const state = siteState(mission, this.progress.won);
    const name = this.t(`mission.${mission}`);
    const questMet = this.progress.quests.includes(mission);
    const showsBoss = state !== 'won' && mission % MISSIONS_PER_BOSS === 0;
    const picture = showsBoss
      ? portrait(BOSSES[mission / MISSIONS_PER_BOSS - 1])
      : html`<svg class="keep" viewBox="0 0 40 44" aria-hidden="true"><path d=${KEEP}></path></svg>`;
    const pick = (): void => {
      if (state === 'far') this.tag.notify(this.t('campaign.far'));
      else this.dispatchEvent(new CustomEvent('mission-pick', { detail: mission }));
    };
    return html`<button
      class="site ${state}"
      data-mission=${mission}
      aria-label="${name}. ${this.t(`campaign.${questMet ? 'crowned' : state}`)}"
      .style=${`left:${x}px;top:${y}px`}
      @click=${pick}
    >
      ${picture}
      <i>${state === 'won' ? laurelIcon() : nothing}${questMet ? laurelIcon() : nothing}</i>
      <b>${name}</b>
    </button>`;
  }
}
