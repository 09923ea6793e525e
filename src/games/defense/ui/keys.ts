import type { Manual } from '../../../runtime/game-module.ts';

/** The tray's shelves in order, each with the key that opens it. */
export const TAB_KEYS = { towers: 'T', works: 'B', army: 'A', weapons: 'W', heroes: 'E' };
export type Tab = keyof typeof TAB_KEYS;

export const ORDER_KEYS = { startWave: 'N', rally: 'R', undo: 'U', repair: 'F', sell: 'X' };
/** In the order of the snapshot's `powers`. */
export const POWER_KEYS = ['7', '8', '9', '0'];

export const KEYS: Manual['keys'] = [
  [['key.arrows'], 'defense.key.cursor'],
  [['key.enter'], 'defense.key.pick'],
  [Object.values(TAB_KEYS), 'defense.key.tabs'],
  [['1–6'], 'defense.key.item'],
  [POWER_KEYS, 'defense.key.power'],
  [[ORDER_KEYS.startWave], 'defense.key.start'],
  [[ORDER_KEYS.rally], 'defense.name.rally'],
  [[ORDER_KEYS.undo], 'defense.undo'],
  [[ORDER_KEYS.repair], 'defense.repair'],
  [[ORDER_KEYS.sell], 'defense.sell'],
  [['+', '-'], 'defense.key.zoom'],
  [['key.escape'], 'defense.key.drop'],
];
