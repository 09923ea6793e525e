import { html } from 'lit';
import { startGame } from '../../engine/play.ts';
import { PLAIN_DIFFICULTIES } from '../../runtime/difficulty.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import { dukedomRules } from './rules/index.ts';
import { score } from './rules/score.ts';
import type { Dukedom } from './rules/types.ts';
import { ReignCharts } from './ui/charts.ts';
import { Estate } from './ui/estate/estate.ts';
import { DukedomScene } from './ui/scene.ts';
import { dukedomOptions } from './ui/setup.ts';

/** The title screen shows an estate that the advisor has had time to build up. */
const BACKDROP_YEARS = 10;

const dukedom: GameModule<Dukedom> = {
  rules: dukedomRules,
  reader: async () => (await import('./rules/reader.ts')).dukedomReader,
  strings: ['dukedom', 'dukedom-events'],
  score,
  setup: {
    fields: ['difficulty', 'seed', 'playerName'],
    keywords: { difficulty: PLAIN_DIFFICULTIES },
    options: dukedomOptions,
    rename: () => import('./rules/rename.ts'),
  },
  time: {
    // A turn counts the years that have closed.
    label: (turn, over) => ({ key: 'steward.year', facts: { year: over ? turn : turn + 1 } }),
  },
  view: {
    elements: { 'dukes-estate': Estate, 'dukes-reign-charts': ReignCharts, 'dukes-dukedom': DukedomScene },
    scene: () => html`<dukes-dukedom></dukes-dukedom>`,
    backdrop: {
      game() {
        const game = startGame(dukedomRules, { seed: 'title', difficulty: 'easy' });
        const flourishing = () => game.turn >= BACKDROP_YEARS && !game.snapshot().report?.catastrophe;
        while (!flourishing() && !game.over) game.dispatch(game.suggest()!);
        return game;
      },
      picture: () => html`<dukes-estate></dukes-estate>`,
    },
    summary: () => import('./ui/summary.ts'),
  },
  help: {
    guide: () => import('./help/guide.ts'),
    hint: () => import('./help/hint.ts'),
    sound: () => import('./help/sound.ts'),
    manual: () => import('./help/manual.ts'),
    caption: () => import('./help/caption.ts'),
    goal: () => import('./help/goal.ts'),
  },
};

export default dukedom;
