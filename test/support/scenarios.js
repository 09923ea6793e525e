/** Two castles 33 cells apart, the first with the troops to take the second. */
export const DUEL = {
  mode: 'conquest',
  dukes: ['human', 'classic'],
  castles: [
    { x: 10, y: 50, door: 'east', owner: 0, gold: 600, troops: { knight: 3 } },
    { x: 50, y: 50, door: 'west', owner: 1, name: 'Montclair' },
  ],
};

/** Wins a DUEL in ten turns. */
export const WINNING_ATTACK = { type: 'send', from: 0, to: 1, troops: { knight: 3 } };

const GARRISON = { spearman: 5, knight: 2, catapult: 1 };

/** Three castles from west to east: the player's, a rival's and a neutral one. */
export const THREE_CASTLES = {
  seed: 'three',
  gridWidth: 110,
  gridHeight: 70,
  dukes: ['human', 'classic'],
  castles: [
    { name: 'Aubelle', x: 10, y: 30, door: 'east', owner: 0, gold: 5000, troops: GARRISON },
    { name: 'Brissac', x: 50, y: 30, door: 'west', owner: 1 },
    { name: 'Corbeil', x: 90, y: 30, owner: null, level: 2, gold: 700, troops: { spearman: 2 } },
  ],
};
