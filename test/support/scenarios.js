/** Two castles 33 cells apart, the first with the troops to take the second. */
export const DUEL = {
  mode: 'conquest',
  dukes: ['human', 'classic'],
  castles: [
    { x: 10, y: 50, door: 'east', owner: 0, gold: 600, troops: { knight: 3 } },
    { x: 50, y: 50, door: 'west', owner: 1, name: 'Montclair' },
  ],
};
