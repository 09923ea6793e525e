import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BUILDINGS, HEROES, isOneOf, SOLDIERS } from '../rules/kinds.ts';
import { statsOf, type Stats } from '../rules/preview.ts';
import type { Hand } from './hand.ts';
import { figure } from './parts.ts';

const STATS = ['damage', 'range', 'speed', 'hp', 'gold', 'food'] as const;
const OURS = [...BUILDINGS, ...SOLDIERS, ...HEROES];

/** The name, job and figures of whatever the player is asking about. */
export function caption(hand: Hand): unknown {
  const { topic, now, t, tag } = hand;
  // It could lie over the cell that the tutorial beckons to.
  if (!topic || (hand.lesson && hand.tool)) return nothing;
  const { kind, health, passing, asks } = topic;
  const stats: Stats = isOneOf(OURS, kind) ? statsOf(now, kind) : {};
  if (health) stats.hp = health.hp;
  const hero = now.heroes.find((other) => other.kind === kind);
  return keyed(
    topic,
    html`<p class="caption ${passing ? 'passing' : ''}" aria-hidden="true">
      <b>${t(`name.${kind}`)}</b> ${t(`about.${kind}`)}
      ${stats.damage ? t(stats.air ? 'air' : 'groundOnly') : nothing}
      <span class="stats">
        ${STATS.map((stat) => (stats[stat] ? figure(stat, html`<small>${t(`stat.${stat}`)}</small>${tag.number(stats[stat])}`) : nothing))}
        ${hero && figure('star', `${t('experience')} ${hero.experience}${hero.nextLevel ? `/${hero.nextLevel}` : ''}`)}
        <b>${asks ? t('again') : nothing}</b>
      </span>
    </p>`,
  );
}
