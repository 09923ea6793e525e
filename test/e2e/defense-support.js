import { createGame } from '../../src/engine.ts';
import { faultlessPage, WIDE } from './axe.js';
import { whenReady } from './tag.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Opens a tag that fills its page. Time passes only by `tag.step`, unless the attributes are replaced. */
export const opener =
  (openServed) =>
  (attributes = 'autostart paused', options = {}) =>
    whenReady(
      openServed(faultlessPage(`mode="defense" seed="a" ${attributes}`), { viewport: WIDE, ...options }),
    );

export const order = (page, name) => page.locator(`[data-order="${name}"]`);
export const marks = (page) => page.locator('dukes-battlefield').evaluate((field) => field.marks);

/** The middle of a cell on the page, as the arguments of a click or a tap. */
export const pointOf = (page, cell) =>
  page.locator('dukes-battlefield').evaluate((field, wanted) => {
    const box = field.getBoundingClientRect();
    const { x, y } = field.placeOf(wanted);
    return [box.x + x, box.y + y];
  }, cell);

export const cellsOf = ({ map }, ground) =>
  map.flatMap((row, y) => [...row].flatMap((letter, x) => (letter === ground ? [{ x, y }] : [])));

/** Passes the rest of a battle. */
export const fightOut = (page) =>
  page.evaluate(() => {
    while (tag.snapshot.phase === 'battle' && !tag.snapshot.outcome) tag.step(50);
  });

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
