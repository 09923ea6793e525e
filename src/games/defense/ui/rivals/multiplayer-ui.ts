import type { TemplateResult } from 'lit';
import type { Controls } from '../controls.ts';
import type { FieldLayout } from '../field/battlefield.ts';
import { allianceOverlay, alliesList } from './alliance.ts';
import { duellistsList, rivalField } from './duel.ts';

/** What several seats add to a battle's screen. */
export interface MultiplayerUi {
  /** In place of the score: who plays, and how each stands. */
  playerList(): TemplateResult;
  /** Over or beside the seat's own field. */
  overlay(layout: FieldLayout | undefined): unknown;
}

/** Undefined for a lone player. */
export function multiplayerUi(controls: Controls): MultiplayerUi | undefined {
  const { players, sent } = controls.snapshot;
  if (players === 1) return undefined;
  if (sent) return { playerList: () => duellistsList(controls), overlay: () => rivalField(controls) };
  return {
    playerList: () => alliesList(controls),
    overlay: (layout) => layout && allianceOverlay(controls, layout),
  };
}
