import { html } from 'lit';
import { startGame } from '../../engine/play.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { commonNpc } from './npc/levels.ts';
import type { Conquest } from './rules/index.ts';
import { PRESETS } from './rules/presets.ts';
import { score } from './rules/score.ts';
import { rulesWith } from './rules/world.ts';
import { elements } from './ui/elements.ts';
import { conquestOptions, presetDefaults } from './ui/setup.ts';
import { assist } from './ui/state/assistant.ts';
import { PlayerInput } from './ui/state/player-input.ts';

const rules = rulesWith(commonNpc);

const conquest: GameModule<Conquest> = {
  rules,
  fullRules: {
    load: async () => (await import('./rules/index.ts')).conquestRules,
    neededFor: ({ dukes }) => dukes.includes('master'),
  },
  reader: async () => (await import('./rules/reader.ts')).conquestReader,
  strings: ['conquest'],
  publicEvents: ['capture'],
  score,
  assist,
  setup: {
    fields: [
      'preset',
      'difficulty',
      'rules',
      'gridWidth',
      'gridHeight',
      'npcs',
      'neutrals',
      'turnDuration',
      'seed',
      'playerName',
    ],
    featured: ['rules'],
    defaults: presetDefaults,
    options: conquestOptions,
    rename: () => import('./rules/rename.ts'),
  },
  time: {
    pace: (settings) => settings.turnDuration,
  },
  view: {
    elements,
    scene: () => html`<dukes-conquest></dukes-conquest>`,
    backdrop: {
      game: () =>
        startGame(rules, {
          ...PRESETS.realm,
          seed: 'title',
          rules: 'original',
          dukes: Array(4).fill('classic'),
          names: [],
        }),
      turns: 700,
      picture: () => html`<dukes-map still></dukes-map>`,
    },
    summary: () => import('./ui/summary.ts'),
    composed: {
      views: () => import('./ui/bound/index.ts'),
      input: (store, tag) => store.instances.get(PlayerInput, store, tag),
    },
  },
  help: {
    guide: () => import('./help/guide.ts'),
    guideStrings: 'conquest-guide',
    hint: () => import('./help/hint.ts'),
    sound: () => import('./help/sound.ts'),
    manual: () => import('./help/manual.ts'),
    goal: () => import('./help/goal.ts'),
    caption: () => import('./help/caption.ts'),
  },
  editor: () => import('./editor/index.ts'),
};

export default conquest;
