import { html } from 'lit';
import mapStrings from '../../../locales/en/conquest-map.json';
import rulesStrings from '../../../locales/en/conquest-rules.json';
import strings from '../../../locales/en/conquest.json';
import { startGame } from '../../engine/play.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { conquestRules, type Conquest } from './rules/index.ts';
import { elements } from './ui/elements.ts';
import { conquestOptions, presetDefaults } from './ui/setup.ts';

const english = { conquest: strings, 'conquest-map': mapStrings, 'conquest-rules': rulesStrings };

const conquest: GameModule<Conquest> = {
  rules: conquestRules,
  reader: async () => (await import('./rules/read-state.ts')).readConquestState,
  strings: Object.keys(english),
  english,
  fields: ['preset', 'gridWidth', 'gridHeight', 'npcs', 'neutrals', 'turnDuration', 'seed', 'playerName'],
  defaults: presetDefaults,
  options: conquestOptions,
  pace: (settings) => settings.turnDuration,
  publicEvents: ['capture'],
  elements,
  scene: () => html`<dukes-conquest></dukes-conquest>`,
  backdrop: {
    game() {
      const game = startGame(conquestRules, { seed: 'title', dukes: Array(4).fill('classic') });
      game.step(700);
      return game;
    },
    picture: () => html`<dukes-map still></dukes-map>`,
  },
  chronicle: async () => (await import('./ui/chronicle.ts')).default,
};

export default conquest;
