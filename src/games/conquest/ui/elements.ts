import { CastlePanel } from './dock/castle-panel.ts';
import { ConquestMap } from './map/map.ts';
import { ConquestScene } from './scene.ts';
import { Standings } from './standings.ts';

export const elements = {
  'dukes-map': ConquestMap,
  'dukes-standings': Standings,
  'dukes-castle-panel': CastlePanel,
  'dukes-conquest': ConquestScene,
};
