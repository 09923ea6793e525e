import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './support.js';

/** The gzipped bytes of some of the build's files, by name or by URL. */
export const weigh = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, basename(file)))).length, 0);

/** Chooses the title screen's game at `place`, plays until its guide shows, and weighs the `requests` by then. */
export async function weighChoice(page, requests, place, picture) {
  await page.locator('.modes button').nth(place).click();
  await page.locator(picture).waitFor();
  await page.locator('dukes-title .primary').click();
  await page.locator('.guide').waitFor();
  return weigh(requests);
}
