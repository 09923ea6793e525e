import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { Hand } from '../hand.ts';
import { figure, meter } from '../parts.ts';
import { SIGNS } from '../signs.ts';
import { playersOf, type Company, type Player } from './company.ts';
import { reportRaid } from './news.ts';
import { nameplate, waiting } from './parts.ts';
import { headcount, raidShelf } from './raid.ts';

const RAID_KEY = 'S';

/** Whether the player has turned to the rival. Whatever they take in hand brings their own field back. */
const isAway = ({ tab, tool, selected }: Hand): boolean => tab === 'raid' && !tool && !selected;

/** How a duellist stands, with the attackers who are on their way there. A purse is never shown. */
function standing(hand: Hand, player: Player, rival: Player): TemplateResult {
  const { t, tag } = hand;
  const { castle, towers, soldiers, heroes, enemies, coming, phase } = player.view;
  const raiders = headcount(rival.view.sent!);
  return html`<span class="standing">
    <span>
      ${nameplate(hand, player)}
      ${raiders ? html`<b class="raiders">${figure('damage', raiders, tag.t('rivals.raiders'))}</b>` : nothing}
    </span>
    <span>
      ${figure('hp', html`<b>${castle.hp}${meter(castle.hp / castle.maxHp)}</b>`, t('ground.castle'))}
      ${figure('towers', towers.length, t('tab.towers'))}
      ${phase === 'battle' ? figure('foes', enemies.length + coming, t('left')) : figure('army', soldiers.length + heroes.length, t('tab.army'))}
    </span>
  </span>`;
}

/** A player switches between the two fields with the duellists' buttons. A spectator sees both. */
export function duel(hand: Hand): Company {
  const { store, tag } = hand;
  const sides = (): Player[] => {
    const players = playersOf(hand);
    return hand.now.seat ? players.reverse() : players;
  };
  const turn = (away: boolean): void => {
    hand.hold();
    hand.set({ tab: away ? 'raid' : hand.tab === 'raid' ? 'towers' : hand.tab, topic: undefined });
  };
  return {
    roll() {
      const [own, rival] = sides();
      const faces = [standing(hand, own, rival), standing(hand, rival, own)];
      const away = isAway(hand);
      if (!store.playable) return html`<p class="duellists">${faces}</p>`;
      return html`<p class="duellists">
        <button aria-pressed=${!away} @click=${() => turn(false)}>${faces[0]}</button>
        <button
          class=${hand.advice?.type === 'send' && !away ? 'advised' : ''}
          data-side="rival"
          aria-pressed=${away}
          aria-keyshortcuts=${RAID_KEY}
          @click=${() => turn(!away)}
        >
          ${faces[1]}<span class="attack">${icon(SIGNS.damage)}${tag.t('rivals.attack')}</span>
        </button>
      </p>`;
    },
    outlook() {
      if (store.playable && !isAway(hand)) return nothing;
      const [, { view, color }] = sides();
      return html`<dukes-rival-field
        class=${store.playable ? 'instead' : 'beside'}
        .seat=${view.seat}
        .style=${`--livery:${color}`}
      ></dukes-rival-field>`;
    },
    shelf: () => (hand.tab === 'raid' ? raidShelf(hand) : undefined),
    waiting: () => waiting(hand),
    hear: (event) => reportRaid(hand, event),
  };
}
