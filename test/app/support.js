import { page } from '../support/index.js';

export const TALL = '<div style="height: 3000px"></div>';

/** The button of a castle on the map. */
export const castle = (id, within = page.locator('#tag')) => within.locator(`[data-castle="${id}"]`);

/** The code with which a promise is rejected, or 'ok'. */
export const outcome = (promise) =>
  promise.then(
    () => 'ok',
    (error) => error.code,
  );

/** A URL from which the tag can fetch this text. */
export const urlOf = (text) => URL.createObjectURL(new Blob([text], { type: 'application/json' }));
