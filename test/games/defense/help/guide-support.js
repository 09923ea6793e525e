import { button, frames, page } from '../../../support/index.js';
import { finishWave, shown } from '../support.js';

export const lessonShown = (number) => shown('.guide b', new RegExp(`^${number}/`));

/** Goes from the title screen into a new first mission, and pauses it. */
export async function beginFirstMission() {
  await button('Play').click();
  await button(/^(To battle|Begin again)$/).click();
  await button('Pause').click();
  await frames();
}

export async function clickSpot() {
  const { x, y, width, height } = await page.locator('.spot').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function clickRinged(number) {
  await lessonShown(number);
  await frames();
  const ring = await page.locator('.guide').getAttribute('data-ring');
  await page.locator(ring).filter({ visible: true }).click();
}

/** Clicks whatever the guide points at, as far as the lesson of the hero's power. */
export async function followFirstLessons() {
  for (const [index, needsCell] of [true, false, true, true, false, false, true].entries()) {
    await clickRinged(index + 1);
    if (needsCell) await clickSpot();
  }
}

/** Clicks whatever the guide points at, as far as its last step. */
export async function followGuide(tag) {
  await followFirstLessons();
  tag.step(100);
  await clickRinged(8);
  await clickSpot();
  await lessonShown(9);
  finishWave(tag);
  await clickSpot();
  await clickRinged(9);
  await lessonShown(10);
  await button('Close').click();
}
