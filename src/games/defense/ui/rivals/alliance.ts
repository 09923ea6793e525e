import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import type { Cell } from '../../rules/commands.ts';
import { allBuildings } from '../../rules/quote.ts';
import type { BattleView } from '../battle-view.ts';
import type { FieldLayout } from '../field/battlefield.ts';
import { ICONS } from '../icons.ts';
import { overCell } from '../overlays.ts';
import { figure } from '../widgets.ts';
import { nameplate } from './nameplate.ts';
import { playersOf } from './players.ts';

/** The seats that hold one field together, and their score. */
export const alliesList = (battle: BattleView): TemplateResult =>
  html`<p class="objective allies">
    ${playersOf(battle).map((player) => nameplate(battle, player))}
    ${figure('star', battle.tag.number(battle.snapshot.score), battle.t('score'))}
  </p>`;

/** The others' flags, a mark on each of their buildings, and the owner of one that is selected. */
export function allianceOverlay(battle: BattleView, layout: FieldLayout): TemplateResult {
  const { snapshot, selected } = battle;
  const players = playersOf(battle);
  const at = (cell: Cell, seat: number): string =>
    `${overCell(layout, cell)};--seat-color:${players[seat].color}`;
  const isAllied = ({ seat }: { seat: number }): boolean => seat !== snapshot.seat;
  const buildings = allBuildings(snapshot).filter(isAllied);
  const allies = players.map((player) => player.snapshot).filter(isAllied);
  return html`${buildings.map((building) => html`<i class="owner-mark" .style=${at(building, building.seat)}></i>`)}
    ${allies.map(({ rally, seat }) => html`<i class="ally-flag" .style=${at(rally, seat)}>${icon(ICONS.rally)}</i>`)}
    ${
      selected && !players[selected.seat].own
        ? html`<p class="quote owner" role="status" .style=${at(selected, selected.seat)}>
            ${battle.t(`name.${selected.kind}`)}${nameplate(battle, players[selected.seat])}
          </p>`
        : nothing
    }`;
}
