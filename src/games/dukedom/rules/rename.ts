import { dukeName } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import { assignNames, type Rename } from '../../../engine/rename.ts';
import type { Dukedom } from './types.ts';

const rename: Rename<Dukedom> = (state, { player, rivals }, given) => {
  const random = createRandom(`${state.seed}/renaming`);
  const dukes = [
    { name: state.name, wanted: player, fixed: !!given.name || player === null },
    ...state.rivals.map(({ name }, id) => ({ name, wanted: rivals[id] })),
  ];
  const [own, ...others] = assignNames(dukes, () => dukeName(random));
  state.name = own;
  state.rivals.forEach((rival, id) => (rival.name = others[id]));
};

export default rename;
