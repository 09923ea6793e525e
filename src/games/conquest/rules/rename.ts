import { dukeName } from '../../../engine/names.ts';
import { createRandom } from '../../../engine/random.ts';
import { assignNames, type Rename } from '../../../engine/rename.ts';
import type { Conquest } from './index.ts';
import { castleName } from './names.ts';

/** The player is the first human, or else the first duke. Rivals are named by seat, and castles by id. */
const rename: Rename<Conquest> = ({ seed, dukes, castles }, names, given) => {
  const random = createRandom(`${seed}/renaming`);
  const player = dukes.find(({ controller }) => controller === 'human') ?? dukes[0];
  const seated = dukes.map(({ id, name }) => ({
    name,
    wanted: id === player.id ? names.player : names.rivals[id < player.id ? id : id - 1],
    fixed: !!given.names?.[id] || (id === player.id && names.player === null),
  }));
  // Each neutral castle has a duke too, who must not be a rival's namesake.
  const neutrals = castles.filter(({ owner }) => owner === null);
  const unseated = neutrals.map(({ dukeName: name }) => ({ name }));
  const dukeNames = assignNames([...seated, ...unseated], () => dukeName(random));
  for (const duke of dukes) duke.name = dukeNames[duke.id];
  neutrals.forEach((castle, index) => (castle.dukeName = dukeNames[dukes.length + index]));

  const drawn = new Set<string>();
  const castleNames = assignNames(
    castles.map(({ id, name }) => ({ name, wanted: names.castles[id], fixed: !!given.castles?.[id].name })),
    () => castleName(random, drawn),
  );
  for (const castle of castles) {
    castle.name = castleNames[castle.id];
    if (castle.owner !== null) castle.dukeName = dukes[castle.owner].name;
  }
};

export default rename;
