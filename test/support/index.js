// All that a test of the tag's elements needs. The helpers that whole-page tests share have their own files.
export {
  emulateMedia,
  emulatePixelRatio,
  emulateTouch,
  logged,
  onCleanup,
  setViewport,
  stub,
} from './cleanup.js';
export { fixture, mount, mountHtml, remount } from './mount.js';
export { button, devtools, page, press } from './page.js';
export { fakeTime, frames, passTime, until } from './time.js';
export { doublePress, mash } from './double-press.js';
