// The attack dialog and quick send: a lazy part, which `PlanLoader` downloads.
import { AttackDialog } from './attack-dialog.ts';
import { AttackPlanner } from './attack-planner.ts';
import { QuickSendPlanner } from './quick-send-planner.ts';
import { QuickSend } from './quick-send.ts';

export { paintArrows } from './arrows.ts';
export { forecastLabel } from './forecast-label.ts';

export const elements = {
  'dukes-attack-dialog-view': AttackDialog,
  'dukes-quick-send': QuickSend,
};

/** By the kind of plan. */
export const planners = { attack: AttackPlanner, quick: QuickSendPlanner };

/** It is asked for from here, so that what the two parts share stays in this one. */
export const importStanding = () => import('./standing.ts');
