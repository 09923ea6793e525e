// The screens of duels and alliances: a lazy part, which the scene downloads for a game with several seats.
import type { TemplateResult } from 'lit';
import type { Controls } from '../controls.ts';
import type { FieldLayout } from '../field/battlefield.ts';
import { allianceOverlay, alliesList } from './alliance.ts';
import duel from './duel.css';
import { duellistsList, rivalField } from './duel.ts';
import { reportRaid } from './news.ts';
import { raidShelf } from './raid.ts';
import { RivalsResult } from './result.ts';
import { RivalField } from './rival-field.ts';
import rivals from './rivals.css';
import { waitingButton } from './waiting.ts';

export const elements = {
  'dukes-rival-field': RivalField,
  'dukes-rivals-result': RivalsResult,
};

export const styles = [rivals, duel];

/** What several seats add to a battle's screen. */
export interface MultiplayerUi {
  /** In place of the score: who plays, and how each stands. */
  playerList(): TemplateResult;
  /** Over or beside the seat's own field. */
  overlay(layout: FieldLayout | undefined): unknown;
  /** In place of the button that starts the wave, once this seat has pressed it. */
  waitingButton(): TemplateResult;
  raidShelf(): TemplateResult;
  reportRaid(seat: number): void;
}

export function multiplayerUi(controls: Controls): MultiplayerUi {
  const isDuel = Boolean(controls.snapshot.sent);
  return {
    playerList: () => (isDuel ? duellistsList(controls) : alliesList(controls)),
    overlay: (layout) => (isDuel ? rivalField(controls) : layout && allianceOverlay(controls, layout)),
    waitingButton: () => waitingButton(controls),
    raidShelf: () => raidShelf(controls),
    reportRaid: (seat) => reportRaid(controls, seat),
  };
}
