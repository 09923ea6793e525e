import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { BattleView } from '../battle-view.ts';
import type { Controls } from '../controls.ts';
import { ICONS } from '../icons.ts';
import { figure, meter } from '../widgets.ts';
import { nameplate } from './nameplate.ts';
import { playersOf, type Player } from './players.ts';
import { raidersSent } from './raid.ts';

const RAID_KEY = 'S';

/** A tool or a selection brings the player's own field back. */
const showsRival = ({ state, selected }: Controls): boolean =>
  state.tab === 'raid' && !state.tool && !selected;

function duellists(battle: BattleView): { own: Player; rival: Player } {
  const players = playersOf(battle);
  const { seat } = battle.snapshot;
  return { own: players[seat], rival: players[1 - seat] };
}

/** How a duellist stands, with the attackers who are on their way there. A purse is never shown. */
function duellistStatus(battle: BattleView, player: Player, opponent: Player): TemplateResult {
  const { t, tag } = battle;
  const { castle, towers, soldiers, heroes, enemies, coming, phase } = player.snapshot;
  const raiders = raidersSent(opponent.snapshot);
  return html`<span class="duellist">
    <span>
      ${nameplate(battle, player)}
      ${raiders ? html`<b class="raiders">${figure('damage', raiders, tag.t('rivals.raiders'))}</b>` : nothing}
    </span>
    <span>
      ${figure('hp', html`<b>${castle.hp}${meter(castle.hp / castle.maxHp)}</b>`, t('ground.castle'))}
      ${figure('towers', towers.length, t('tab.towers'))}
      ${phase === 'battle' ? figure('foes', enemies.length + coming, t('left')) : figure('army', soldiers.length + heroes.length, t('tab.army'))}
    </span>
  </span>`;
}

/** Both duellists. For a player they are buttons, which switch between the two fields. */
export function duellistsList(controls: Controls): TemplateResult {
  const { own, rival } = duellists(controls);
  const ownStatus = duellistStatus(controls, own, rival);
  const rivalStatus = duellistStatus(controls, rival, own);
  if (!controls.store.playable) return html`<p class="duellists">${ownStatus}${rivalStatus}</p>`;
  const onRival = showsRival(controls);
  const show = (side: 'own' | 'rival'): void => {
    const { tab } = controls.state;
    const ownTab = tab === 'raid' ? 'towers' : tab;
    controls.openTab(side === 'rival' ? 'raid' : ownTab);
    controls.describe(undefined);
  };
  return html`<p class="duellists">
    <button aria-pressed=${!onRival} @click=${() => show('own')}>${ownStatus}</button>
    <button
      class=${controls.state.advice?.type === 'send' && !onRival ? 'advised' : ''}
      data-side="rival"
      aria-pressed=${onRival}
      aria-keyshortcuts=${RAID_KEY}
      @click=${() => show(onRival ? 'own' : 'rival')}
    >
      ${rivalStatus}<span class="attack">${icon(ICONS.damage)}${controls.tag.t('rivals.attack')}</span>
    </button>
  </p>`;
}

/** A player sees the rival's field in place of their own. A spectator sees both. */
export function rivalField(controls: Controls): TemplateResult | typeof nothing {
  const { playable } = controls.store;
  if (playable && !showsRival(controls)) return nothing;
  const { rival } = duellists(controls);
  return html`<dukes-rival-field
    class=${playable ? 'instead' : 'beside'}
    .seat=${rival.snapshot.seat}
    .style=${`--seat-color:${rival.color}`}
  ></dukes-rival-field>`;
}
