import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../ui/icon.ts';
import type { DefenseCommand } from '../rules/commands.ts';
import {
  FORTIFICATIONS,
  HEROES,
  SOLDIERS,
  TOWERS,
  WORKS,
  type BuildingKind,
  type HeroKind,
  type SoldierKind,
} from '../rules/kinds.ts';
import { mustWait, priceOf, weaponOf, type Quote } from '../rules/preview.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import type { Controls } from './controls.ts';
import { ICONS } from './icons.ts';
import { upgrades } from './inspector.ts';
import { ORDER_KEYS, TAB_KEYS, type Tab } from './keys.ts';
import { orderButton, type OrderButton } from './order-button.ts';
import type { MultiplayerUi } from './rivals/index.ts';
import { cachedPortrait, meter } from './widgets.ts';

const TABS = Object.keys(TAB_KEYS) as Tab[];

/** Whether a building can be had now, wherever it is to stand. */
function quoteAnywhere(snapshot: DefenseSnapshot, kind: BuildingKind): Quote {
  const cost = priceOf(snapshot, kind);
  if (mustWait(snapshot, kind)) return { cost, refusal: 'in-battle' };
  if (cost.gold > snapshot.gold) return { cost, refusal: 'no-gold' };
  return { cost, refusal: cost.food > snapshot.food ? 'no-food' : null };
}

function offers(controls: Controls): Record<Tab, OrderButton[]> {
  const { snapshot, t, tag } = controls;
  const unlocked = <Kind extends BuildingKind | SoldierKind | HeroKind>(kinds: readonly Kind[]): Kind[] =>
    kinds.filter((kind) => snapshot.unlocked.includes(kind));
  const offer = (
    kind: BuildingKind | SoldierKind | HeroKind,
    order: DefenseCommand,
    more?: unknown,
  ): OrderButton => ({
    order,
    name: t(`name.${kind}`),
    topic: kind,
    face: [cachedPortrait(kind), more],
  });
  const build = (kind: BuildingKind): OrderButton => ({
    ...offer(kind, { type: 'build', kind, ...snapshot.rally }),
    quote: (latest) => quoteAnywhere(latest, kind),
  });
  const arm = (kind: SoldierKind): OrderButton => {
    const weapon = weaponOf(snapshot, kind);
    const gain = `${tag.number(weapon.now)}→${weapon.next === null ? t('top') : tag.number(weapon.next)}`;
    return {
      order: { type: 'arm', kind },
      topic: kind,
      face: html`<span class="weapon">${icon(ICONS.weapons)}${cachedPortrait(kind)}</span><b class="gain">${gain}</b>`,
      name: `${t('arm', { name: t(`name.${kind}`) })}, ${t('stat.damage')} ${gain}`,
    };
  };
  const summon = (kind: HeroKind): OrderButton => {
    const order = { type: 'summon', hero: kind } as const;
    const hero = snapshot.heroes.find((other) => other.kind === kind && other.seat === snapshot.seat);
    if (!hero) return offer(kind, order, priceOf(snapshot, kind).gold ? nothing : t('free'));
    const { experience, nextLevel } = hero;
    const level = t('level', { level: hero.level });
    return {
      ...offer(kind, order, [level, meter(nextLevel ? experience / nextLevel : 1)]),
      name: `${t(`name.${kind}`)}, ${level}, ${t('experience')} ${experience}`,
      className: 'summoned',
      quote: () => ({ cost: { gold: 0, food: 0 }, refusal: 'already-summoned' }),
    };
  };
  return {
    towers: unlocked(TOWERS).map(build),
    works: unlocked([...FORTIFICATIONS, ...WORKS]).map(build),
    army: unlocked(SOLDIERS).map((kind) => offer(kind, { type: 'recruit', kind })),
    weapons: unlocked(SOLDIERS).map(arm),
    heroes: unlocked(HEROES).map(summon),
  };
}

/** All that can be bought, a shelf at a time where space is short, or else the selected building's upgrades. */
export function tray(controls: Controls, multiplayer: MultiplayerUi | undefined): TemplateResult {
  const { snapshot, inspected, t } = controls;
  const openTab = inspected ? undefined : controls.state.tab;
  const shelves = offers(controls);
  const tabs = TABS.filter((tab) => shelves[tab].length);
  const army = `${snapshot.soldiers.filter(({ seat }) => seat === snapshot.seat).length}/${snapshot.armyLimit}`;
  const title = (tab: Tab): string => t(`tab.${tab}`) + (tab === 'army' ? ` ${army}` : '');
  const tabButton = (tab: Tab): TemplateResult =>
    html`<button
      data-tab=${tab}
      title=${title(tab)}
      aria-label=${title(tab)}
      aria-keyshortcuts=${TAB_KEYS[tab]}
      aria-pressed=${tab === openTab}
      @click=${() => controls.openTab(tab)}
    >${icon(ICONS[tab])}${tab === 'army' ? army : nothing}</button>`;
  const shelf = (tab: Tab): TemplateResult =>
    html`<div class="shelf ${tab === openTab ? 'open' : ''}" role="group" aria-label=${title(tab)}>
      <small aria-hidden="true">${title(tab)}<kbd>${TAB_KEYS[tab]}</kbd></small>
      ${shelves[tab].map((offer, index) =>
        orderButton(controls, { ...offer, key: tab === openTab ? `${index + 1}` : undefined }),
      )}
    </div>`;
  const plainButton = (
    order: DefenseCommand & { type: 'rally' | 'undo' },
    name: string,
    topic?: 'rally',
  ): TemplateResult =>
    orderButton(controls, {
      order,
      name,
      topic,
      key: ORDER_KEYS[order.type],
      face: html`${icon(ICONS[order.type])}<small>${name}</small>`,
    });
  const contents = (): unknown => {
    if (inspected) return upgrades(controls, inspected);
    return openTab === 'raid' ? multiplayer?.raidShelf() : tabs.map(shelf);
  };
  return html`<div class="tabs">
      ${tabs.map(tabButton)}
      ${plainButton({ type: 'rally', ...snapshot.rally }, t('name.rally'), 'rally')}${plainButton({ type: 'undo' }, t('undo'))}
    </div>
    ${contents()}`;
}
