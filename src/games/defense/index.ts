import { html } from 'lit';
import { PLAIN_DIFFICULTIES, plainDifficulty } from '../../runtime/difficulty.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { backdrop, BACKDROP_TURNS } from './campaign/backdrop.ts';
import { choicesOf, retryTask, withCampaignProgress } from './campaign/battles.ts';
import { CampaignScreen } from './campaign/campaign-screen.ts';
import { Realm } from './campaign/realm.ts';
import { recordBattle } from './campaign/recorder.ts';
import { startScreen } from './campaign/start-screen.ts';
import { syncedCampaign } from './campaign/synced-campaign.ts';
import { defenseRules } from './rules/index.ts';
import { TURN_MS } from './rules/kinds.ts';
import type { Defense } from './rules/types.ts';
import { kingdomColor } from './ui/field/art/colors.ts';
import { Battlefield } from './ui/field/battlefield.ts';
import { DefenseScene } from './ui/scene.ts';

/** Minutes and seconds of battle, such as `4:05`. */
function clockTime(turn: number): string {
  const seconds = Math.floor((turn * TURN_MS) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const defense: GameModule<Defense> = {
  rules: defenseRules,
  reader: async () => (await import('./rules/reader.ts')).defenseReader,
  strings: ['defense'],
  score: ({ score }) => score,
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
    label: (turn) => ({ key: 'campaign.time', facts: { time: clockTime(turn) } }),
  },
  view: {
    elements: {
      'dukes-battlefield': Battlefield,
      'dukes-defense': DefenseScene,
      'dukes-realm': Realm,
      'dukes-campaign': CampaignScreen,
    },
    scene: () => html`<dukes-defense></dukes-defense>`,
    backdrop: {
      game: backdrop,
      turns: BACKDROP_TURNS,
      picture: () => html`<dukes-battlefield still></dukes-battlefield>`,
    },
    summary: () => import('./ui/summary.ts'),
  },
  help: {
    guide: () => import('./help/guide.ts'),
    hint: () => import('./help/hint.ts'),
    sound: () => import('./help/sound.ts'),
    manual: () => import('./help/manual.ts'),
    caption: () => import('./help/caption.ts'),
    suitsGuide: ({ mission, players }) => mission === 1 && players === 1,
  },
  campaign: {
    startScreen,
    prepare: withCampaignProgress,
    follow: recordBattle,
    restart: retryTask,
    file: () => import('./campaign/campaign-file.ts'),
  },
  online: { progress: async () => ({ default: syncedCampaign }), seatColor: kingdomColor },
};

export default defense;
