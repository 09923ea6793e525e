import { SCRIPT } from './support.js';

export { listen } from '../support/announcements.js';
export { violations } from '../support/axe.js';
export { focusReaches } from '../support/focus.js';
export { SMALLEST, WIDE } from '../support/sizes.js';

/** A page that axe has no quarrel with, filled by the tag, which is reachable as `tag`. */
export const faultlessPage = (attributes = '') => `${SCRIPT}<main><h1>Game</h1>
  <dukes-of-the-realm id="tag" ${attributes} style="position: fixed; inset: 0; height: 100%">
  </dukes-of-the-realm></main>`;
