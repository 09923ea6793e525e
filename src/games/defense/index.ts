import { html } from 'lit';
import { PLAIN_DIFFICULTIES, plainDifficulty } from '../../runtime/difficulty.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { backdrop } from './campaign/backdrop.ts';
import { defenseRules } from './rules/index.ts';
import { TURN_MS } from './rules/kinds.ts';
import { defenseReader } from './rules/reader.ts';
import type { Defense } from './rules/types.ts';
import { livery } from './ui/field/art/strokes.ts';
import { Battlefield } from './ui/field/battlefield.ts';
import { RivalsResult } from './ui/rivals/result.ts';
import { RivalField } from './ui/rivals/rival-field.ts';
import { DefenseScene } from './ui/scene.ts';
import { Campaign, startScreen } from './campaign/campaign.ts';
import heirloom from './campaign/heirloom.ts';
import { choicesOf, equip, follow, restart } from './campaign/missions.ts';
import { Realm } from './campaign/realm.ts';

const defense: GameModule<Defense> = {
  rules: defenseRules,
  reader: async () => defenseReader,
  strings: ['defense'],
  setup: {
    fields: ['difficulty', 'mission', 'seed'],
    keywords: { difficulty: PLAIN_DIFFICULTIES },
    options: (settings, given, warn) => ({
      seed: String(settings.seed),
      difficulty: plainDifficulty('defense', settings, given, warn),
      mission: settings.mission ?? 1,
      ...given,
    }),
    daily: { mission: 'endless' },
    linked: choicesOf,
  },
  time: {
    pace: () => TURN_MS,
    label(turn) {
      const seconds = Math.floor((turn * TURN_MS) / 1000);
      return {
        key: 'campaign.time',
        facts: { time: `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}` },
      };
    },
  },
  view: {
    elements: {
      'dukes-battlefield': Battlefield,
      'dukes-defense': DefenseScene,
      'dukes-rival-field': RivalField,
      'dukes-rivals-result': RivalsResult,
      'dukes-realm': Realm,
      'dukes-campaign': Campaign,
    },
    scene: () => html`<dukes-defense></dukes-defense>`,
    backdrop: { game: backdrop, picture: () => html`<dukes-battlefield still></dukes-battlefield>` },
    summary: () => import('./ui/chronicle.ts'),
  },
  help: {
    guide: () => import('./help/guide.ts'),
    hint: () => import('./help/hint.ts'),
    sound: () => import('./help/sound.ts'),
    manual: () => import('./help/manual.ts'),
    suitsGuide: ({ mission, players }) => mission === 1 && players === 1,
  },
  campaign: { startScreen, prepare: equip, follow, restart },
  online: { progress: async () => ({ default: heirloom }), seatColor: livery },
};

export default defense;
