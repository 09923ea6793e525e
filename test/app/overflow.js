import { mount } from '../support/index.js';
import { closest, parentOf, shadowRootsOf } from '../support/shadow.js';
import { SMALLEST } from '../support/sizes.js';
import { screens } from './screens.js';

function* textNodesOf(tag) {
  for (const root of shadowRootsOf(tag)) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) yield walker.currentNode;
  }
}

/** Whether a text spills out of its control, its card or the tag, or is cut short. */
function overflows(text, tag) {
  const parent = parentOf(text);
  if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) return false;
  if (closest(parent, '.spoken, .effects')) return false;
  const range = new Range();
  range.selectNode(text);
  const inner = range.getBoundingClientRect();
  const leaves = (element, { vertically }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const sideways = inner.left < left - 1 || inner.right > right + 1;
    return sideways || (vertically && (inner.top < top - 2 || inner.bottom > bottom + 2));
  };
  const box = closest(parent, 'button, label, h2, h3, p, .time, .card, dukes-shell');
  const dock = closest(parent, '.dock');
  const mayScroll = closest(parent, '.scrolls, .story, .next');
  return (
    leaves(box, { vertically: box.matches('button, .tip, .time') }) ||
    leaves(dock ?? tag, { vertically: !mayScroll })
  );
}

/** Lists each text that overflows on any screen. */
export async function overflowsIn(language, size = SMALLEST) {
  const { tag } = await mount(`lang="${language}"`, { size });
  const found = [];
  for await (const screen of screens(tag))
    for (const text of textNodesOf(tag))
      if (overflows(text, tag)) found.push(`${screen}: ${text.data.trim()}`);
  return found;
}
