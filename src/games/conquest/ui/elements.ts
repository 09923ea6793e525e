import { AttackDialog } from './attack-dialog.ts';
import { CastlePanel } from './castle-panel.ts';
import { ConquestMap } from './map/map.ts';
import { ConquestScene } from './scene.ts';

export const elements = {
  'dukes-map': ConquestMap,
  'dukes-castle-panel': CastlePanel,
  'dukes-attack-dialog': AttackDialog,
  'dukes-conquest': ConquestScene,
};
