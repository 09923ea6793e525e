import { changeStock, remember, type Year } from './books.ts';
import { percent } from './numbers.ts';
import type { DukedomState, Enemy, War } from './types.ts';

/** The largest enemy that so many men beat: two of them fall for every three of the enemy. */
export const might = (men: number) => 3 * Math.floor(men / 2);

/** How many men fall in beating so large an enemy. */
export const toll = (enemyMen: number) => 2 * Math.ceil(enemyMen / 3);

export const kingsHost = ({ king, rivals, numbers }: DukedomState) =>
  rivals.reduce((sum, duke) => sum + (duke.vassal ? 0 : percent(duke.strength, numbers.levy)), king.strength);

/** Opens the planned attack or, in a year without one, perhaps a raid. */
export function openWar(year: Year) {
  const { state, report, random } = year;
  const { numbers, rivals, orders } = state;
  const defending = orders.attack === null;
  const enemy: Enemy = orders.attack ?? random.int(0, rivals.length - 1);
  let strength = enemy === 'king' ? kingsHost(state) : rivals[enemy].strength;
  if (defending) {
    const shielded = rivals[enemy as number].vassal || state.kingAttitude >= numbers.peace;
    if (random.int(1, 100) > numbers.raidChance || shielded) return;
    strength = percent(strength, numbers.raiders);
  }
  if (enemy === 'king') state.kingAttitude = Math.ceil((state.kingAttitude * numbers.treason) / 100);
  const share = defending ? numbers.tribute : 0;
  const war: War = {
    enemy,
    defending,
    round: 0,
    men: Math.max(0, state.peasants - orders.service),
    // The enemy falls in threes.
    enemyMen: 3 * Math.ceil(strength / 3) || 3,
    lost: 0,
    slain: 0,
    tribute: { grain: percent(state.grain, share), land: percent(state.land, share) },
    result: null,
  };
  report.war = war;
  state.phase = 'war';
  if (defending) year.emit({ type: 'battle', war: structuredClone(war) });
  else fight(year);
}

export function fight(year: Year) {
  const war = year.report.war!;
  const { men, enemyMen, lost, slain } = war;
  // Sized by the armies as they began, so that a battle is over in a few rounds.
  const pace = Math.ceil(
    (Math.min((men + lost) / 2, (enemyMen + slain) / 3) * year.state.numbers.clash) / 100,
  );
  const clashes = Math.min(pace, Math.floor(men / 2), enemyMen / 3);
  war.round++;
  war.men -= 2 * clashes;
  war.lost += 2 * clashes;
  war.enemyMen -= 3 * clashes;
  war.slain += 3 * clashes;
  changeStock(year, 'peasants', 'fallen', -2 * clashes);
  if (!war.enemyMen) endWar(year, 'won');
  else if (war.men < 2) endWar(year, 'lost');
  else year.emit({ type: 'battle', war: structuredClone(war) });
}

export function endWar(year: Year, result: NonNullable<War['result']>) {
  const { state, random } = year;
  const { numbers } = state;
  const war = year.report.war!;
  const { enemy, slain, lost, tribute } = war;
  const won = result === 'won';
  war.result = result;
  if (enemy === 'king') {
    // The crown makes good its losses from all the realm, so a second attempt finds it as strong.
    state.disgraced = !won;
    if (!won) remember(year, 'rebellion', lost);
  } else {
    const rival = state.rivals[enemy];
    const spoil = (rate: number) => percent(percent(slain, rate), random.int(70, 130));
    rival.strength = Math.max(numbers.fewestPeasants, rival.strength - slain);
    if (won) {
      const acres = changeStock(year, 'land', 'spoils', spoil(numbers.spoilsLand));
      changeStock(year, 'peasants', 'spoils', spoil(numbers.spoilsPeasants));
      changeStock(year, 'grain', 'spoils', spoil(numbers.spoilsGrain));
      rival.vassal = !war.defending;
      remember(year, war.defending ? 'defended' : 'conquest', acres, enemy);
    } else if (war.defending) {
      changeStock(year, 'grain', 'tribute', -tribute.grain);
      changeStock(year, 'land', 'tribute', -tribute.land);
      remember(year, 'raided', tribute.land, enemy);
    } else remember(year, 'repulsed', lost, enemy);
  }
  year.emit({ type: 'battle', war: structuredClone(war) });
}
