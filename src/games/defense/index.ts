import { html } from 'lit';
import { PLAIN_DIFFICULTIES, plainDifficulty } from '../../runtime/difficulty.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { backdrop } from './campaign/backdrop.ts';
import { defenseRules } from './rules/index.ts';
import { TURN_MS } from './rules/kinds.ts';
import { defenseReader } from './rules/reader.ts';
import type { Defense } from './rules/types.ts';
import { livery } from './ui/field/art/strokes.ts';
import { Battlefield } from './ui/field/field.ts';
import { DefenseScene } from './ui/scene.ts';
// Imported after the battle's own elements, beside which they compress better.
import DefenseGuide from './help/guide.ts';
import DefenseHint from './help/hint.ts';
import manual from './help/manual.ts';
import Chronicle from './ui/chronicle.ts';
import { Campaign, foyer } from './campaign/campaign.ts';
import heirloom from './campaign/heirloom.ts';
import { choicesOf, equip, watch } from './campaign/missions.ts';
import { Realm } from './campaign/realm.ts';

// One part weighs less than several, so only sound, which brings a synthesizer, is downloaded apart.
const defense: GameModule<Defense> = {
  rules: defenseRules,
  reader: async () => defenseReader,
  strings: ['defense'],
  fields: ['difficulty', 'mission', 'seed'],
  keywords: { difficulty: PLAIN_DIFFICULTIES },
  options: (settings, given, warn) => ({
    seed: String(settings.seed),
    difficulty: plainDifficulty('defense', settings, given, warn),
    mission: settings.mission ?? 1,
    ...given,
  }),
  prepare: equip,
  daily: { mission: 'endless' },
  shared: choicesOf,
  foyer,
  watch,
  heirloom: async () => ({ default: heirloom }),
  livery,
  pace: () => TURN_MS,
  turnLabel(turn) {
    const seconds = Math.floor((turn * TURN_MS) / 1000);
    return ['campaign.time', { time: `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}` }];
  },
  elements: {
    'dukes-battlefield': Battlefield,
    'dukes-defense': DefenseScene,
    'dukes-realm': Realm,
    'dukes-campaign': Campaign,
  },
  scene: () => html`<dukes-defense></dukes-defense>`,
  backdrop: { game: backdrop, picture: () => html`<dukes-battlefield still></dukes-battlefield>` },
  chronicle: async () => Chronicle,
  help: {
    guide: async () => ({ default: DefenseGuide }),
    hint: async () => ({ default: DefenseHint }),
    sound: () => import('./help/sound.ts'),
    manual: async () => ({ default: manual }),
  },
  helpInStrings: true,
  teaches: ({ mission, players }) => mission === 1 && players === 1,
};

export default defense;
