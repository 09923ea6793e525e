import { AttackDialog } from './dock/attack-dialog.ts';
import { CastlePanel } from './dock/castle-panel.ts';
import { QuickSend } from './dock/quick-send.ts';
import { StandingOrders } from './dock/standing-orders.ts';
import { ConquestMap } from './map/map.ts';
import { ConquestScene } from './scene.ts';
import { Standings } from './standings.ts';

export const elements = {
  'dukes-map': ConquestMap,
  'dukes-standings': Standings,
  'dukes-castle-panel': CastlePanel,
  'dukes-attack-dialog': AttackDialog,
  'dukes-quick-send': QuickSend,
  'dukes-standing-orders': StandingOrders,
  'dukes-conquest': ConquestScene,
};
