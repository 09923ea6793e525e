import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { Cell } from '../../rules/commands.ts';
import { allBuildings } from '../../rules/quote.ts';
import type { Battlefield } from '../field/field.ts';
import type { Hand } from '../hand.ts';
import { figure } from '../parts.ts';
import { SIGNS } from '../signs.ts';
import { playersOf, type Company } from './company.ts';
import { nameplate, waiting } from './parts.ts';

/** The others' flags, a seal on each of their buildings, and the owner of one that is selected. */
function pins(hand: Hand, field: Battlefield): TemplateResult {
  const { now, selected } = hand;
  const players = playersOf(hand);
  const at = (cell: Cell, seat: number): string => {
    const { x, y, size } = field.placeOf(cell);
    return `--x:${x}px;--y:${y}px;--size:${size}px;--livery:${players[seat].color}`;
  };
  const theirs = ({ seat }: { seat: number }): boolean => seat !== now.seat;
  const flags = players.map(({ view }) => view).filter(theirs);
  return html`${allBuildings(now)
    .filter(theirs)
    .map((building) => html`<i class="seal" .style=${at(building, building.seat)}></i>`)}
    ${flags.map(({ rally, seat }) => html`<i class="ally-flag" .style=${at(rally, seat)}>${icon(SIGNS.rally)}</i>`)}
    ${
      selected && !players[selected.seat].own
        ? html`<p class="quote owner" role="status" .style=${at(selected, selected.seat)}>
            ${hand.t(`name.${selected.kind}`)}${nameplate(hand, players[selected.seat])}
          </p>`
        : nothing
    }`;
}

/** Several seats who hold one field. */
export const alliance = (hand: Hand): Company => ({
  roll: () =>
    html`<p class="errand allies">
      ${playersOf(hand).map((player) => nameplate(hand, player))}
      ${figure('star', hand.tag.number(hand.now.score), hand.t('score'))}
    </p>`,
  outlook: (field) => field && pins(hand, field),
  waiting: () => waiting(hand),
});
