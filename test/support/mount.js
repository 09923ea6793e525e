// Puts the real tag, from src/, on the test's page.
import '../../src/index.ts';
import { emulateTouch, onCleanup, setViewport } from './cleanup.js';

const TAG = 'dukes-of-the-realm';
const EVENTS = ['ready', 'start', 'turn', 'capture', 'gameover', 'error'];

/** Adds HTML to the page until the test ends, and returns the element around it. */
export function fixture(html) {
  const container = document.createElement('div');
  container.innerHTML = html;
  document.body.append(container);
  onCleanup(() => container.remove());
  return container;
}

/** Gathers the tag's events. `heard()` gives them all as `{ type, ...detail }`, and `heard('turn')` those of a type. */
function recordEvents(target) {
  const events = [];
  for (const type of EVENTS)
    target.addEventListener(`dukes-${type}`, ({ detail }) => events.push({ type, ...detail }));
  return (wanted) => events.filter(({ type }) => !wanted || type === wanted);
}

/** Adds HTML that holds any number of tags, and waits until they are ready. `tag` is the first. */
export async function mountHtml(html) {
  const container = fixture(html);
  const heard = recordEvents(container);
  const tags = [...container.querySelectorAll(TAG)];
  await Promise.all(tags.map((tag) => tag.ready));
  return { tag: tags[0], tags, heard, container };
}

/**
 * Adds one tag, and waits until it is ready. Given a `size`, the window takes that size and the tag fills it, on a
 * page that axe accepts. `touch` makes the device a touch screen.
 *
 *     const { tag, heard } = await mount('autostart paused seed="a"', { size: { width: 360, height: 640 } });
 */
export async function mount(attributes = '', { size, touch = false } = {}) {
  if (touch) await emulateTouch();
  if (!size) return mountHtml(`<${TAG} id="tag" ${attributes}></${TAG}>`);
  await setViewport(size);
  return mountHtml(`<main><h1>Game</h1>
    <${TAG} id="tag" ${attributes} style="position: fixed; inset: 0; height: 100%"></${TAG}></main>`);
}

/** Replaces the tag with a new one, which finds in storage what a later visit to the page would. */
export function remount({ container }, ...options) {
  container.remove();
  return mount(...options);
}
