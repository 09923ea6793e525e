import { moveArmies, muster } from './army.ts';
import type { Front } from './front.ts';
import { moveHorde } from './horde.ts';
import { MOST, POWERS } from './kinds.ts';
import { workSpells } from './powers.ts';
import { judgeQuest } from './quests.ts';
import { fireTowers, landShots } from './shots.ts';
import { incomeOf, isTower, pay } from './stats.ts';
import type { DefenseState } from './types.ts';
import { bringIn, lastArrival, stillComing, waveOf } from './waves.ts';

/** Score for each wave, times its number, and for each point of the castle's health at victory. */
const SCORE = { wave: 20, castle: 50 };

const standing = (fronts: Front[]) => fronts.filter(({ field }) => !field.ending);

/** Sends the next wave, if every seat that is still playing has asked for it. */
export function beginWave(state: DefenseState, fronts: Front[]) {
  if (!state.kingdoms.every(({ ready, field }) => ready || state.fields[field].ending)) return;
  const wave = ++state.wave;
  state.phase = 'battle';
  for (const kingdom of state.kingdoms) Object.assign(kingdom, { ready: false, deeds: [] });
  for (const { field, emit } of standing(fronts)) {
    const record = { wave, slain: 0, castle: field.castle.hp, earned: 0 };
    field.history.push(record);
    if (field.history.length > MOST.history) field.history.shift();
    field.raids = [field.raids[1], {}];
    emit({ type: 'wave', wave });
  }
}

function playFieldTurn(front: Front) {
  const { field, state, realms } = front;
  const wave = waveOf(front)!;
  for (const [, { cooldowns }] of realms)
    for (const power of POWERS) if (cooldowns[power]) cooldowns[power]--;
  bringIn(front, wave);
  front.indexEnemies();
  moveArmies(front);
  fireTowers(front);
  landShots(front);
  workSpells(front);
  moveHorde(front, state.clock > lastArrival(wave) + state.numbers.patience);

  // The grace lets last shots land, and a player replace the tower that they have just sold.
  const defended = field.buildings.some(isTower) || realms.some(([, { army }]) => army.some(({ hp }) => hp));
  field.undefended = defended || !field.enemies.length ? 0 : field.undefended + 1;
  if (!field.castle.hp) field.ending = 'castle-fell';
  else if (field.undefended > state.numbers.grace) field.ending = 'army-lost';
  field.history.at(-1)!.castle = field.castle.hp;
  judgeQuest(front);
}

function win({ field }: Front) {
  field.ending = 'victory';
  field.score += field.castle.hp * SCORE.castle;
}

/** Ends a duel, in either phase. */
export function resign(fronts: Front[], seat: number) {
  fronts[seat].field.ending = 'resigned';
  standing(fronts).forEach(win);
}

function harvest(front: Front) {
  const { field, state } = front;
  const { wave, numbers } = state;
  field.score += wave * SCORE.wave;
  field.shots = [];
  field.spells = [];
  for (const building of field.buildings) building.reload = building.stun = 0;
  for (const [seat, kingdom] of front.realms) {
    const income = incomeOf(numbers, kingdom, field.buildings, seat);
    pay(kingdom, income);
    field.history.at(-1)!.earned += income.gold;
    for (const power of POWERS) kingdom.cooldowns[power] = 0;
    for (const fighter of kingdom.army)
      Object.assign(fighter, { hp: fighter.maxHp, dx: 0, dy: 0, fighting: false, reload: 0, foe: 0 });
    front.emit({ type: 'harvest', seat, wave, ...income });
  }
  muster(front);
  if (!waveOf(front, 1)) win(front);
  judgeQuest(front);
}

export function playTurn(state: DefenseState, fronts: Front[]) {
  if (state.phase !== 'battle') return;
  state.turn++;
  state.clock++;
  standing(fronts).forEach(playFieldTurn);
  const left = standing(fronts);
  // Where kingdoms hold a field each, the last to stand has won. If both fall in one turn, neither has.
  if (fronts.length > 1 && left.length === 1) return win(left[0]);
  const busy = (front: Front) => front.field.enemies.length || stillComing(waveOf(front)!, state.clock);
  if (!left.length || left.some(busy)) return;
  state.phase = 'building';
  state.clock = 0;
  left.forEach(harvest);
}
