// `npm run docs` makes the manifest and the reference from these comments.
import { PublicElement } from '../../../ui/public-element.ts';

/**
 * The realm, on which the player selects castles and aims attacks. It is 420px high unless you size it.
 *
 * @element dukes-map
 * @csspart map - The map and its frame.
 */
export class DukesMap extends PublicElement {
  protected readonly view = 'dukes-map-view';
}

/**
 * The selected castle, with its orders. It is a strip 178px high, or a column if you make it over 220px high.
 *
 * @element dukes-castle-panel
 * @csspart panel - The castle.
 * @csspart dialog - Standing orders, a quick send and, if the game has no `<dukes-attack-dialog>`, an attack.
 */
export class DukesCastlePanel extends PublicElement {
  protected readonly view = 'dukes-castle-panel-view';
}

/**
 * An attack being planned. It takes no room until then, and is then sized as the panel is.
 *
 * @element dukes-attack-dialog
 * @attr {boolean} open - Present while it shows. It is there for your CSS to read.
 * @csspart dialog - The plan.
 */
export class DukesAttackDialog extends PublicElement {
  protected readonly view = 'dukes-attack-dialog-view';
}

/**
 * Each duke's share of the realm, with the buttons that select several castles. It is 44px high.
 *
 * @element dukes-standings
 * @csspart standings - The bar.
 */
export class DukesStandings extends PublicElement {
  protected readonly view = 'dukes-standings-view';
}

export const CONQUEST_ELEMENTS = {
  'dukes-map': DukesMap,
  'dukes-castle-panel': DukesCastlePanel,
  'dukes-attack-dialog': DukesAttackDialog,
  'dukes-standings': DukesStandings,
};
