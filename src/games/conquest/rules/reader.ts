import type { Reader } from '../../../engine/contract.ts';
import { readOptions } from '../../../engine/fields.ts';
import type { Conquest } from './index.ts';
import { optionsSchema } from './options.ts';
import { readConquestState } from './read-state.ts';
import { checkCastles, checkLayout } from './scenario.ts';

export const conquestReader: Reader<Conquest> = {
  options(given) {
    const setup = readOptions(optionsSchema, given);
    if (setup.castles) {
      checkLayout(setup.castles, setup.gridWidth, setup.gridHeight, setup.dukes.length);
      checkCastles(setup.castles);
    }
    return setup;
  },
  state: readConquestState,
};
