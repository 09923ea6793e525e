import { CastlePanel } from './castle-panel.ts';
import { ConquestMap } from './map/map.ts';
import { ConquestScene } from './scene.ts';
import { Standings } from './standings.ts';

/** The dialogs are defined by `plans/index.ts`, when it is downloaded. */
export const elements = {
  'dukes-map': ConquestMap,
  'dukes-standings': Standings,
  'dukes-castle-panel': CastlePanel,
  'dukes-conquest': ConquestScene,
};
