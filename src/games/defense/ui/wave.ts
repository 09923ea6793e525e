import { html, nothing, type TemplateResult } from 'lit';
import { ENDLESS, MISSIONS } from '../content/missions.ts';
import { TURN_MS, type EnemyKind, type Power } from '../rules/kinds.ts';
import { CASTERS } from '../rules/stats.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { caption } from './caption.ts';
import type { Controls } from './controls.ts';
import { ORDER_KEYS, POWER_KEYS } from './keys.ts';
import { orderButton } from './order-button.ts';
import type { MultiplayerUi } from './rivals/index.ts';
import { cachedPortrait, figure, labelled } from './widgets.ts';

/** Whether no earlier wave of the campaign, or of this endless game, has brought the kind. */
function isNew({ mission, wave }: DefenseSnapshot, kind: EnemyKind): boolean {
  const played = mission === 'endless' ? [ENDLESS] : MISSIONS.slice(0, mission);
  return !played
    .flatMap(({ waves }, index) => (index < played.length - 1 ? waves : waves.slice(0, wave)))
    .some(({ groups }) => groups.some((group) => group.kind === kind));
}

function startButton(controls: Controls, multiplayer: MultiplayerUi | undefined): TemplateResult {
  const { snapshot, t } = controls;
  if (multiplayer && snapshot.ready) return multiplayer.waitingButton();
  const name = t('start', { wave: snapshot.wave + 1 });
  return orderButton(controls, {
    order: { type: 'startWave' },
    name,
    face: html`<b>${name}</b>`,
    key: ORDER_KEYS.startWave,
    className: 'primary',
  });
}

function preview(controls: Controls, multiplayer: MultiplayerUi | undefined): TemplateResult {
  const { snapshot, t } = controls;
  const foe = ({ kind, count }: { kind: EnemyKind; count: number }): TemplateResult => {
    const newBadge = isNew(snapshot, kind) ? t('new') : '';
    const press = (): void => controls.describe({ kind, transient: true });
    const hover = (): void => controls.describe({ kind });
    const leave = (): void => {
      if (!controls.state.topic?.transient) controls.describe(undefined);
    };
    return html`<button
      class="quiet"
      @click=${press}
      @pointerenter=${hover}
      @focus=${hover}
      @pointerleave=${leave}
      @blur=${leave}
    >${labelled(
      `${t(`name.${kind}`)} ×${count}. ${t(`about.${kind}`)} ${newBadge}`,
      html`${cachedPortrait(kind)}<b>×${count}</b>${newBadge && html`<b class="badge">${newBadge}</b>`}`,
    )}</button>`;
  };
  return html`<small aria-hidden="true">${t('next')}</small>
    <div class="foes" role="group" aria-label=${t('next')}>${snapshot.nextWave?.enemies.map(foe)}</div>
    ${controls.commanding ? startButton(controls, multiplayer) : nothing}`;
}

function battle(controls: Controls): TemplateResult {
  const { snapshot, t } = controls;
  // A fallen hero's power keeps its place.
  const offered = (power: Power): boolean =>
    snapshot.unlocked.includes(power) &&
    snapshot.heroes.some(({ kind, seat }) => seat === snapshot.seat && CASTERS[power].includes(kind));
  const powers = snapshot.powers.map(({ power, cooldown, period }, index) =>
    offered(power)
      ? orderButton(controls, {
          order: { type: 'cast', power, ...snapshot.rally },
          name: t(`name.${power}`),
          topic: power,
          key: POWER_KEYS[index],
          face: html`${cachedPortrait(power)}<b class="sweep" .style=${`--share:${cooldown / period}`}>${Math.ceil((cooldown * TURN_MS) / 1000) || ''}</b>`,
        })
      : nothing,
  );
  return html`<div class="powers">${controls.commanding ? powers : nothing}</div>
    ${figure('foes', html`${controls.tag.number(snapshot.enemies.length + snapshot.coming)}<small aria-hidden="true">${t('left')}</small>`, t('left'))}`;
}

/** Between waves, who comes next and the button that calls them; in battle, the powers. */
export function wave(controls: Controls, multiplayer: MultiplayerUi | undefined): TemplateResult {
  const { outcome, phase } = controls.snapshot;
  const contents = phase === 'battle' ? battle : preview;
  return html`<div class="wave">
    ${caption(controls)}${outcome ? nothing : contents(controls, multiplayer)}
  </div>`;
}
