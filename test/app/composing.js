// What the tests of bound elements share.
import { FOUR_CASTLES } from '../games/conquest/ui/support.js';
import { frames, mountHtml, page } from '../support/index.js';

export const tagHtml = (attributes = '', children = '', id = 'war') =>
  `<dukes-of-the-realm id="${id}" autostart paused storage-key="none" preset="skirmish" ${attributes}>${children}</dukes-of-the-realm>`;

/** Every public element, each before the tag that it names but for the map, which is inside. */
export const DASHBOARD = `
  <dukes-toolbar for="war"></dukes-toolbar>
  <dukes-standings for="war"></dukes-standings>
  <div style="display: grid; grid-template-columns: 360px 640px">
    <aside>
      <dukes-castle-panel for="war"></dukes-castle-panel>
      <dukes-attack-dialog for="war"></dukes-attack-dialog>
    </aside>
    ${tagHtml('layout="custom"', '<dukes-map></dukes-map>')}
  </div>`;

/** Adds the HTML, starts a scenario in each tag, and waits until every map on the page shows it. */
export async function compose(html, options) {
  const mounted = await mountHtml(html);
  for (const tag of mounted.tags) await tag.newGame({ ...FOUR_CASTLES, ...options });
  for (const map of mounted.container.querySelectorAll('dukes-map')) await painted(map);
  await frames();
  return mounted;
}

export async function painted(map) {
  const board = () => map.shadowRoot.querySelector('dukes-map-view')?.shadowRoot?.querySelector('.board');
  map.scrollIntoView({ block: 'nearest' });
  while (!board()?.style.width) await frames(1);
}

export const castleOn = (selector, name) =>
  page.locator(selector).getByRole('button', { name: new RegExp(`^${name}`) });
