export const HOSTILE = '</script><script>window.hacked = 1</script><!-- <img src=x> & "é" \u2028 🏰';

/** A scenario that uses every key of the format. */
export const fullScenario = () => ({
  $schema: './scenario.schema.json',
  mode: 'conquest',
  id: 'ford',
  seed: 7,
  title: { en: 'The Ford', 'pt-BR': 'O Vau', ja: '浅瀬' },
  briefing: HOSTILE,
  epilogue: { fr: ' Bravo ! ', de: '' },
  rules: 'siege',
  gridWidth: 101,
  gridHeight: 61,
  dukes: ['human', 'easy'],
  names: [null, 'Aymeric'],
  castles: [
    { name: 'West', x: 5, y: 27, door: 'east', owner: 0, troops: { knight: 40 } },
    { name: 'Mill', x: 25, y: 5, owner: null, gold: 0 },
    { name: 'Ford', x: 47, y: 27, level: 3 },
    { x: 89, y: 27, owner: 1 },
  ],
  goal: { type: 'capture', castles: [1, 2] },
  deadline: 900,
  numbers: { income: 7, troops: { knight: { cost: 250 } } },
  events: [
    { turn: 10, castle: 1, gold: 100, say: { en: 'Gold', it: 'Oro' } },
    { turn: 20, castle: 1, troops: { spearman: 5 } },
    { turn: 30, castle: 3, troops: { spearman: 5 } },
  ],
});
