// The attack dialog, quick send and standing orders: a lazy part, which `PlanLoader` downloads.
import { AttackDialog } from './attack-dialog.ts';
import { AttackPlanner } from './attack-planner.ts';
import { QuickSendPlanner } from './quick-send-planner.ts';
import { QuickSend } from './quick-send.ts';
import { StandingOrders } from './standing-orders.ts';
import { StandingPlanner } from './standing-planner.ts';

export { paintArrows } from './arrows.ts';
export { forecastLabel } from './forecast-label.ts';

export const elements = {
  'dukes-attack-dialog-view': AttackDialog,
  'dukes-quick-send': QuickSend,
  'dukes-standing-orders': StandingOrders,
};

/** By the kind of plan. */
export const planners = { attack: AttackPlanner, quick: QuickSendPlanner, standing: StandingPlanner };
