import { CastlePanel } from './dock/castle-panel.ts';
import { ConquestMap } from './map/map.ts';
import { ConquestScene } from './scene.ts';
import { Standings } from './standings.ts';

export const elements = {
  'dukes-map-view': ConquestMap,
  'dukes-standings-view': Standings,
  'dukes-castle-panel-view': CastlePanel,
  'dukes-conquest': ConquestScene,
};
