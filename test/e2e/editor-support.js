import { SCRIPT } from './support.js';

export const editorPage = (attributes = '', script = SCRIPT) =>
  `${script}<main><h1>Editor</h1><dukes-editor ${attributes}></dukes-editor></main>`;

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** The scenario in the page's `<dukes-editor>`, once it has one. */
export async function draftOf(page) {
  await page.locator('dukes-editor-screen').waitFor();
  return JSON.parse(await page.locator('dukes-editor').evaluate(({ value }) => value));
}

export const setValue = (page, scenario) =>
  page.locator('dukes-editor').evaluate((editor, text) => (editor.value = text), JSON.stringify(scenario));

/** The middle of a castle on screen. */
export async function placeOf(page, id) {
  const { x, y, width, height } = await page.locator(`dukes-editor-map [data-castle="${id}"]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The snapshot of the game that the page's one tag has begun, wherever that tag is. */
export async function gameOn(page) {
  const tag = await page.locator('dukes-of-the-realm').elementHandle();
  return (await page.waitForFunction((element) => element.snapshot, tag)).jsonValue();
}
