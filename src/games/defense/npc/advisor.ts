import type { DefenseCommand } from '../rules/commands.ts';
import { sameCell } from '../rules/ground.ts';
import { allBuildings } from '../rules/quote.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { investment } from './economy.ts';
import { bargain } from './purchases.ts';
import { raid } from './raids.ts';
import { isLegal } from './survey.ts';
import { post, spell } from './tactics.ts';
import { detour } from './walls.ts';

/** In battle the advisor shops only with a full purse, so that most turns cost it next to nothing. */
const FULL_PURSE = 200;

function upkeep(view: DefenseSnapshot): DefenseCommand | undefined {
  const orders = allBuildings(view)
    .filter(({ hp, maxHp }) => hp * 2 < maxHp)
    .map(({ id }): DefenseCommand => ({ type: 'repair', id }));
  return orders.find((order) => isLegal(view, order));
}

const purchase = (view: DefenseSnapshot) => upkeep(view) ?? investment(view) ?? bargain(view);

/**
 * The next order that a sensible player would give. It never sells or undoes, and every purchase costs
 * something or can be made only once, so a building phase always ends in `startWave`.
 */
export function advise(view: DefenseSnapshot): DefenseCommand | null {
  if (view.ending || view.ready) return null;
  if (view.phase === 'battle')
    return spell(view) ?? (view.gold < FULL_PURSE ? null : (purchase(view) ?? null));
  const rally = post(view);
  return (
    raid(view) ??
    purchase(view) ??
    detour(view) ??
    (sameCell(rally, view.rally) ? { type: 'startWave' } : { type: 'rally', ...rally })
  );
}
