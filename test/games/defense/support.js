// For the tests of defense's elements.
import { createGame } from '../../../src/engine.ts';
import { fakeTime, frames, mount, page } from '../../support/index.js';
import { WIDE } from '../../support/sizes.js';

/**
 * Mounts a tag that fills the window. Time is faked, so turns pass only by `tag.step` or `passTime`. Axe needs
 * real timers, so a test that runs it asks for `realTime` and keeps its game paused.
 */
export async function mountDefense(attributes = 'autostart paused', { realTime = false, ...options } = {}) {
  if (!realTime) fakeTime();
  const mounted = await mount(`mode="defense" seed="a" ${attributes}`, { size: WIDE, ...options });
  await frames();
  return mounted;
}

export const order = (name) => page.locator(`[data-order="${name}"]`);

export const shown = (selector, hasText) => page.locator(selector, { hasText }).waitFor();

const battlefield = () => page.locator('dukes-battlefield').first().element();

export const marks = async () => (await battlefield()).marks;

/** The middle of a cell in the window, as the arguments of a click or a tap. A zoomed field is panned to it. */
export async function pointOf(cell) {
  const field = await battlefield();
  field.reveal(cell);
  const box = field.getBoundingClientRect();
  const { x, y } = field.placeOf(cell);
  return [box.x + x, box.y + y];
}

export const hoverCell = async (cell) => page.mouse.move(...(await pointOf(cell)));
export const clickCell = async (cell) => page.mouse.click(...(await pointOf(cell)));
export const tapCell = async (cell) => page.touchscreen.tap(...(await pointOf(cell)));

export const cellsOf = ({ map }, ground) =>
  map.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === ground ? [{ x, y }] : [])));

export const includesCell = (lists, { x, y }) => lists.flat().some((cell) => cell.x === x && cell.y === y);

export function finishWave(tag) {
  while (tag.snapshot.phase === 'battle' && !tag.snapshot.outcome) tag.step(50);
}

/** The save of a mission that the advisor has played until `reached` holds. */
export function advisedUntil(mission, reached) {
  const game = createGame('defense', { seed: 'a', difficulty: 'easy', mission });
  while (!reached(game.snapshot())) {
    if (game.over) throw new Error(`Mission ${mission} ended first.`);
    const advice = game.suggest();
    if (!advice || !game.dispatch(advice).ok) game.step(10);
  }
  return game.serialize();
}
