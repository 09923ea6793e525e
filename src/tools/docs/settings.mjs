import { GAMES } from '../../games/headless.ts';
import { settingsFor } from '../../runtime/settings.ts';

/** The tag's table of attributes. The modes come from the headless list, since Node cannot import the page's. */
export const SCHEMA = settingsFor(Object.keys(GAMES));
