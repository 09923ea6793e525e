import type { Reader } from '../../../engine/contract.ts';
import { readOptions } from '../../../engine/fields.ts';
import { overlay } from '../../../engine/numbers.ts';
import type { Conquest } from './index.ts';
import { RULE_SETS } from './numbers.ts';
import { optionsSchema, type Setup } from './options.ts';
import { readConquestState } from './read-state.ts';
import { checkCastles, checkLayout, checkScenario } from './scenario.ts';
import type { Numbers } from './types.ts';

export const conquestReader: Reader<Conquest> = {
  schema: optionsSchema,
  options(given) {
    const { numbers, ...options } = readOptions(optionsSchema, given);
    const setup: Setup = numbers
      ? { ...options, numbers: overlay<Numbers>(RULE_SETS[options.rules], numbers) }
      : options;
    if (setup.castles) {
      checkLayout(setup.castles, setup.gridWidth, setup.gridHeight, setup.dukes.length);
      checkCastles(setup.castles);
    }
    checkScenario(setup);
    return setup;
  },
  state: readConquestState,
  weigh({ castles, armies }, task) {
    let columns = 0;
    for (const army of armies) columns += army.columns.length;
    let queued = 0;
    let rallies = 0;
    for (const { queue, rally } of castles) {
      queued += queue.length;
      if (rally !== null) rallies++;
    }
    const sweep = 2 + (castles.length + columns) / 10;
    if (task === 'turn') return sweep + (rallies * armies.length) / 100;
    // Every castle may stand in the way of a new road.
    return (
      sweep + (task === 'send' || task === 'prepare' ? (castles.length * castles.length) / 10 : queued / 50)
    );
  },
};
