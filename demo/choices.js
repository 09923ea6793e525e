/** The attributes on offer, with their labels. One that has a single keyword is left out until it has two. */
window.CONTROLS = {
  mode: 'Game',
  preset: 'Realm',
  difficulty: 'Difficulty',
  rules: 'Rules',
  hero: 'Hero',
  mission: 'Mission',
  npcs: 'Rival dukes',
  neutrals: 'Neutral castles',
  'turn-duration': 'Turn, in ms',
  lang: 'Language',
  theme: 'Light or dark',
  seed: 'Map seed',
  'player-name': 'Player’s name',
  server: 'Online server',
  room: 'Online room',
  players: 'People online',
  match: 'Online defense',
  autostart: 'Start at once',
  locked: 'Lock the settings',
  spectate: 'Only watch',
};

/** Options for attributes that take more than a list can hold. */
window.SUGGESTIONS = { lang: { en: 'English', fr: 'Français', de: 'Deutsch', es: 'Español' } };

/** Each `--dukes-…` colour: its label, then the game's own value by day and, if it differs, by candlelight. */
window.COLOURS = {
  background: ['Table', '#e4d2a6', '#1d1610'],
  surface: ['Panels', '#f7edd3', '#2e241a'],
  text: ['Text', '#2c1d10', '#f3e5c3'],
  accent: ['Accent', '#8f2320', '#e2b24c'],
  'map-ground': ['Land', '#ead9ab', '#3a2f20'],
  'player-color': ['Player', '#1a66dc'],
  'npc-1-color': ['Rival 1', '#c62a24'],
  'npc-2-color': ['Rival 2', '#23853c'],
};

/** A value of `theme`, then one for each of the colours above, in their order. */
window.THEMES = {
  Winter: ['light', '#d5e2ec', '#f2f7fb', '#16283a', '#1f5585', '#eef3f8', '#1a5fd0', '#c0273f', '#12806a'],
  Greenwood: [
    'light',
    '#c4d2a0',
    '#eff3dc',
    '#1c2a14',
    '#2f5d2a',
    '#bdd48c',
    '#1f57c9',
    '#c8331f',
    '#c98a00',
  ],
  Midnight: ['dark', '#0d1226', '#1a2140', '#e6e9fa', '#f0c75e', '#1f3d7a', '#4db5ff', '#ff6b6b', '#4fd6a0'],
};

/** Themes that are stylesheets: a value of `theme`, then the sheet's address. */
window.THEME_SHEETS = { Neon: ['dark', 'themes/neon.css'] };

/** Each `--dukes-…` property that such a sheet may set. */
window.PROPERTIES = [
  ...[
    'background',
    'surface',
    'text',
    'accent',
    'map-ground',
    'frame',
    'trim',
    'player-color',
    'neutral-color',
  ],
  ...Array.from({ length: 15 }, (_, index) => `npc-${index + 1}-color`),
  ...['font', 'heading-font', 'radius'],
];
