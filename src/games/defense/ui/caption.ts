import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { BUILDINGS, HEROES, isOneOf, SOLDIERS } from '../rules/kinds.ts';
import { statsOf, weaponOf, type Stats } from '../rules/preview.ts';
import { isFatalBoss } from './boss.ts';
import type { Topic } from './controls-state.ts';
import type { Controls } from './controls.ts';
import { figure } from './widgets.ts';

const STATS = ['damage', 'range', 'speed', 'hp', 'gold', 'food'] as const;
const FIGHTERS = [...SOLDIERS, ...HEROES];

interface Description {
  name: string;
  about: string[];
  figures: unknown;
}

const statFigure = ({ t }: Controls, stat: (typeof STATS)[number], value: string): unknown =>
  figure(stat, html`<small>${t(`stat.${stat}`)}</small>${value}`);

function describe(controls: Controls, { kind, health, weapons }: Topic): Description {
  const { snapshot, t, tag } = controls;
  const name = t(`name.${kind}`);
  if (weapons && isOneOf(SOLDIERS, kind)) {
    const { now, next } = weaponOf(snapshot, kind);
    const gain = `${tag.number(now)}→${next === null ? t('top') : tag.number(next)}`;
    return { name: t('arm', { name }), about: ['about.arm'], figures: statFigure(controls, 'damage', gain) };
  }
  // A building that stands may have been upgraded, so a new one's figures would be untrue of it.
  const isKnown = isOneOf(FIGHTERS, kind) || (isOneOf(BUILDINGS, kind) && !health);
  const stats: Stats = isKnown ? statsOf(snapshot, kind) : {};
  if (health) stats.hp = health.hp;
  const about = [`about.${kind}`];
  if (isFatalBoss(snapshot, kind)) about.unshift('fatal');
  if (stats.damage) about.push(stats.air ? 'air' : 'groundOnly');
  const hero = snapshot.heroes.find((other) => other.kind === kind);
  const figures = [
    STATS.map((stat) => (stats[stat] ? statFigure(controls, stat, tag.number(stats[stat])) : nothing)),
    hero &&
      figure('star', `${t('experience')} ${hero.experience}${hero.nextLevel ? `/${hero.nextLevel}` : ''}`),
  ];
  return { name, about, figures };
}

/** The name, job and figures of whatever the player has pointed at. */
export function caption(controls: Controls): unknown {
  const { t } = controls;
  const { topic, lesson, tool } = controls.state;
  // It could lie over the cell that the guide points at.
  if (!topic || (lesson && tool && !topic.confirming)) return nothing;
  const { name, about, figures } = describe(controls, topic);
  return keyed(
    topic,
    html`<p class="caption ${topic.transient ? 'transient' : ''}" aria-hidden="true">
      <b>${name}</b> ${about.map((key) => t(key)).join(' ')}
      <span class="stats">${figures}<b>${topic.confirming ? t('again') : nothing}</b></span>
    </p>`,
  );
}
