import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import {
  FORTIFICATIONS,
  HEROES,
  isOneOf,
  SOLDIERS,
  TOWERS,
  WORKS,
  type BuildingKind,
  type HeroKind,
  type SoldierKind,
} from '../rules/kinds.ts';
import { priceOf, weaponOf } from '../rules/preview.ts';
import type { Hand } from './hand.ts';
import { inspector } from './inspector.ts';
import { ORDER_KEYS, TAB_KEYS, type Tab } from './keys.ts';
import { likeness, meter, orderButton, type Offer } from './parts.ts';
import { SIGNS } from './signs.ts';

const TABS = Object.keys(TAB_KEYS) as Tab[];

/** The shelf that holds an order's button, if any does. */
export function tabOf(order: DefenseCommand): Tab | undefined {
  if (order.type === 'build') return isOneOf(TOWERS, order.kind) ? 'towers' : 'works';
  return ({ recruit: 'army', arm: 'weapons', summon: 'heroes' } as Record<string, Tab>)[order.type];
}

function offers(hand: Hand): Record<Tab, Offer[]> {
  const { now, t, tag } = hand;
  const open = <Kind extends BuildingKind | SoldierKind | HeroKind>(kinds: readonly Kind[]): Kind[] =>
    kinds.filter((kind) => now.unlocked.includes(kind));
  const offer = (
    kind: BuildingKind | SoldierKind | HeroKind,
    order: DefenseCommand,
    more?: unknown,
  ): Offer => ({
    order,
    name: t(`name.${kind}`),
    topic: kind,
    wary: order.type !== 'build',
    face: [likeness(kind), more],
  });
  const build = (kind: BuildingKind): Offer => {
    const cost = priceOf(now, kind);
    const refusal = cost.gold > now.gold ? 'no-gold' : cost.food > now.food ? 'no-food' : null;
    return { ...offer(kind, { type: 'build', kind, ...now.rally }), quoted: { cost, refusal } };
  };
  const arm = (kind: SoldierKind): Offer => {
    const weapon = weaponOf(now, kind);
    const gain = `${tag.number(weapon.now)}→${weapon.next === null ? t('top') : tag.number(weapon.next)}`;
    return {
      ...offer(kind, { type: 'arm', kind }, html`<b class="badge">${gain}</b>`),
      name: `${t('arm', { name: t(`name.${kind}`) })}, ${t('stat.damage')} ${gain}`,
    };
  };
  const summon = (kind: HeroKind): Offer => {
    const order = { type: 'summon', hero: kind } as const;
    const hero = now.heroes.find((other) => other.kind === kind && other.seat === now.seat);
    if (!hero) return offer(kind, order, priceOf(now, kind).gold ? nothing : t('free'));
    const { experience, nextLevel } = hero;
    const level = t('level', { level: hero.level });
    return {
      ...offer(kind, order, [level, meter(nextLevel ? experience / nextLevel : 1)]),
      name: `${t(`name.${kind}`)}, ${level}, ${t('experience')} ${experience}`,
      style: 'summoned',
      quoted: { cost: { gold: 0, food: 0 }, refusal: 'already-summoned' },
    };
  };
  return {
    towers: open(TOWERS).map(build),
    works: open([...FORTIFICATIONS, ...WORKS]).map(build),
    army: open(SOLDIERS).map((kind) => offer(kind, { type: 'recruit', kind })),
    weapons: open(SOLDIERS).map(arm),
    heroes: open(HEROES).map(summon),
  };
}

/** All that can be bought, a shelf at a time where space is short, or else the selected building. */
export function tray(hand: Hand): TemplateResult {
  const { now, selected, t } = hand;
  const shelves = offers(hand);
  const tabs = TABS.filter((tab) => shelves[tab].length);
  const army = `${now.soldiers.filter(({ seat }) => seat === now.seat).length}/${now.armyLimit}`;
  const title = (tab: Tab): string => t(`tab.${tab}`) + (tab === 'army' ? ` ${army}` : '');
  const tabButton = (tab: Tab): TemplateResult =>
    html`<button
      data-tab=${tab}
      title=${title(tab)}
      aria-label=${title(tab)}
      aria-keyshortcuts=${TAB_KEYS[tab]}
      aria-pressed=${tab === hand.tab}
      @click=${() => (hand.hold(), hand.set({ tab }))}
    >${icon(SIGNS[tab])}${tab === 'army' ? army : nothing}</button>`;
  const shelf = (tab: Tab): TemplateResult =>
    html`<div class="shelf ${tab === hand.tab ? 'open' : ''}" role="group" aria-label=${title(tab)}>
      <small aria-hidden="true">${title(tab)}<kbd>${TAB_KEYS[tab]}</kbd></small>
      ${shelves[tab].map((offer, index) =>
        orderButton(hand, { ...offer, key: tab === hand.tab ? `${index + 1}` : undefined }),
      )}
    </div>`;
  const tool = (
    order: DefenseCommand & { type: 'rally' | 'undo' },
    name: string,
    topic?: 'rally',
  ): TemplateResult =>
    orderButton(hand, {
      order,
      name,
      topic,
      key: ORDER_KEYS[order.type],
      face: html`${icon(SIGNS[order.type])}<small>${name}</small>`,
    });
  return html`<div class="tabs">
      ${tabs.map(tabButton)}
      ${tool({ type: 'rally', ...now.rally }, t('name.rally'), 'rally')}${tool({ type: 'undo' }, t('undo'))}
    </div>
    ${selected?.seat === now.seat ? inspector(hand, selected) : (hand.company?.shelf?.() ?? tabs.map(shelf))}`;
}
