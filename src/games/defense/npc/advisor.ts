import type { DefenseCommand } from '../rules/commands.ts';
import { sameCell } from '../rules/ground.ts';
import { allBuildings } from '../rules/quote.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { investment } from './economy.ts';
import { fortify } from './gates.ts';
import { bestPurchase } from './purchases.ts';
import { raid } from './raids.ts';
import { isLegal } from './queries.ts';
import { sale } from './sales.ts';
import { chooseRally, chooseSpell } from './tactics.ts';
import { detour } from './walls.ts';

/** In battle the advisor weighs purchases only with this much gold, which saves the work on most turns. */
const FULL_PURSE = 200;

function upkeep(view: DefenseSnapshot): DefenseCommand | undefined {
  const orders = allBuildings(view)
    .filter(({ hp, maxHp }) => hp * 2 < maxHp)
    .map(({ id }): DefenseCommand => ({ type: 'repair', id }));
  return orders.find((order) => isLegal(view, order));
}

const purchase = (view: DefenseSnapshot) => upkeep(view) ?? investment(view) ?? bestPurchase(view);

/**
 * The next order that a sensible player would give. It never undoes, sells only what it would not buy, and
 * every purchase costs something or can be made only once, so a building phase always ends in `startWave`.
 */
export function advise(view: DefenseSnapshot): DefenseCommand | null {
  if (view.ending || view.ready) return null;
  if (view.phase === 'battle')
    return chooseSpell(view) ?? (view.gold < FULL_PURSE ? null : (purchase(view) ?? null));
  const rally = chooseRally(view);
  return (
    raid(view) ??
    sale(view) ??
    fortify(view) ??
    purchase(view) ??
    detour(view) ??
    (sameCell(rally, view.rally) ? { type: 'startWave' } : { type: 'rally', ...rally })
  );
}
