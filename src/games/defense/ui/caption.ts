import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BUILDINGS, HEROES, isOneOf, SOLDIERS } from '../rules/kinds.ts';
import { statsOf, type Stats } from '../rules/preview.ts';
import type { Controls } from './controls.ts';
import { figure } from './widgets.ts';

const STATS = ['damage', 'range', 'speed', 'hp', 'gold', 'food'] as const;
const PLAYER_KINDS = [...BUILDINGS, ...SOLDIERS, ...HEROES];

/** The name, job and figures of whatever the player has pointed at. */
export function caption(controls: Controls): unknown {
  const { snapshot, t, tag } = controls;
  const { topic, lesson, tool } = controls.state;
  // It could lie over the cell that the guide points at.
  if (!topic || (lesson && tool)) return nothing;
  const { kind, health, transient, confirming } = topic;
  const stats: Stats = isOneOf(PLAYER_KINDS, kind) ? statsOf(snapshot, kind) : {};
  if (health) stats.hp = health.hp;
  const hero = snapshot.heroes.find((other) => other.kind === kind);
  return keyed(
    topic,
    html`<p class="caption ${transient ? 'transient' : ''}" aria-hidden="true">
      <b>${t(`name.${kind}`)}</b> ${t(`about.${kind}`)}
      ${stats.damage ? t(stats.air ? 'air' : 'groundOnly') : nothing}
      <span class="stats">
        ${STATS.map((stat) => (stats[stat] ? figure(stat, html`<small>${t(`stat.${stat}`)}</small>${tag.number(stats[stat])}`) : nothing))}
        ${hero && figure('star', `${t('experience')} ${hero.experience}${hero.nextLevel ? `/${hero.nextLevel}` : ''}`)}
        <b>${confirming ? t('again') : nothing}</b>
      </span>
    </p>`,
  );
}
