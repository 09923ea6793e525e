import { html } from 'lit';
import { startGame } from '../../engine/play.ts';
import { PLAIN_DIFFICULTIES, plainDifficulty } from '../../runtime/difficulty.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { questRules } from './rules/index.ts';
import { score } from './rules/score.ts';
import type { Quest } from './rules/types.ts';
import { Battle } from './ui/art/battle.ts';
import { QuestScene } from './ui/scene.ts';

const quest: GameModule<Quest> = {
  rules: questRules,
  reader: async () => (await import('./rules/reader.ts')).questReader,
  strings: ['quest'],
  score,
  setup: {
    fields: ['difficulty', 'seed', 'hero'],
    keywords: { difficulty: PLAIN_DIFFICULTIES },
    options: (settings, given, warn) => ({
      seed: String(settings.seed),
      difficulty: plainDifficulty('quest', settings, given, warn),
      hero: settings.hero ?? (settings.autostart || settings.spectate ? 'knight' : null),
      ...given,
    }),
  },
  view: {
    elements: { 'dukes-battle': Battle, 'dukes-quest': QuestScene },
    scene: () => html`<dukes-quest></dukes-quest>`,
    backdrop: {
      game: () => startGame(questRules, { seed: 'title', difficulty: 'normal', hero: 'knight' }),
      picture: () => html`<dukes-battle></dukes-battle>`,
    },
    summary: () => import('./ui/summary.ts'),
  },
  help: {
    guide: () => import('./help/guide.ts'),
    hint: () => import('./help/hint.ts'),
    sound: () => import('./help/sound.ts'),
    manual: () => import('./help/manual.ts'),
    caption: () => import('./help/caption.ts'),
  },
};

export default quest;
