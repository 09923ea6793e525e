// Scenarios and stories, sound and faulty, for the JSON Schema and the `check` command.
import { readdirSync, readFileSync } from 'node:fs';
import { restoreGame } from '../../src/engine.ts';
import { isStory, readStory } from '../../src/engine/story.ts';

export const DEMO_FILES = readdirSync('demo', { recursive: true })
  .filter((path) => /^(scenarios|stories)[\\/].*\.json$/.test(path))
  .map((path) => `demo/${path}`);

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Whether the games themselves take a file. */
export function opens(content) {
  try {
    const scenarios = isStory(content) ? readStory(content).chapters.map((each) => each.scenario) : [content];
    for (const scenario of scenarios) restoreGame(JSON.stringify(scenario));
    return true;
  } catch (error) {
    if (error.name !== 'DukesError' || error.code === 'unexpected') throw error;
    return false;
  }
}

export const conquest = (options) => ({ mode: 'conquest', seed: 1, ...options });
export const story = (keys) => ({
  format: 'dukes-of-the-realm-story',
  version: 1,
  id: 'lesson',
  title: 'A lesson',
  chapters: [{ mode: 'quest' }],
  ...keys,
});
const many = (length, item) => Array.from({ length }, () => item);

export const SOUND = [
  conquest({ $schema: './schema.json', title: { en: 'A', 'pt-BR': 'B' }, deadline: 900 }),
  conquest({ goal: { type: 'hold', castle: 0, turns: 5 }, numbers: { troops: { knight: { cost: 1 } } } }),
  conquest({ events: [{ turn: 0, say: 'Ho', castle: 1, troops: { knight: 2 } }], names: [null, 'Odo'] }),
  { mode: 'dukedom', briefing: 'x'.repeat(4000), events: many(200, { turn: 1 }) },
  { mode: 'quest', hero: null },
  { mode: 'dukedom', goal: { type: 'survive', turns: 20 }, deadline: 25, numbers: { lastAge: 60 } },
  { mode: 'defense', mission: 'endless', players: 2, progress: { won: 1, heroes: {} } },
  story({ chapters: [conquest({ id: 'a' }), { mode: 'defense', id: 'b', mission: 2 }] }),
];

/** Files with one fault that a JSON Schema can tell, and the path of that fault. */
export const FAULTY = [
  [{ seed: 1 }, 'mode'],
  [{ mode: 'chess' }, 'mode'],
  [conquest({ hero: 'knight' }), 'hero'],
  [conquest({ gridWidth: 39 }), 'gridWidth'],
  [conquest({ neutrals: 1.5 }), 'neutrals'],
  [conquest({ dukes: [] }), 'dukes.length'],
  [conquest({ dukes: ['human', 'hrad'] }), 'dukes.1'],
  [conquest({ castles: [{ x: 1, owner: 0 }] }), 'castles.0.y'],
  [conquest({ castles: [{ x: 1, y: 1, owner: 0, troops: { archer: 1 } }] }), 'castles.0.troops.archer'],
  [conquest({ goal: { type: 'win' } }), 'goal.type'],
  [conquest({ goal: {} }), 'goal.type'],
  [conquest({ goal: 'conquer' }), 'goal'],
  [conquest({ goal: { type: 'hold', castle: 0 } }), 'goal.turns'],
  [conquest({ numbers: { troops: { knight: { speed: 0 } } } }), 'numbers.troops.knight.speed'],
  [conquest({ title: { english: 'A' } }), 'title.english'],
  [conquest({ title: { en: 3 } }), 'title.en'],
  [conquest({ seed: true }), 'seed'],
  [{ mode: 'dukedom', briefing: 'x'.repeat(4001) }, 'briefing'],
  [{ mode: 'dukedom', events: many(201, { turn: 1 }) }, 'events'],
  [{ mode: 'quest', events: [{ turn: 1, gold: 5 }] }, 'events.0.gold'],
  [{ mode: 'quest', deadline: 0 }, 'deadline'],
  [{ mode: 'defense', mission: 99 }, 'mission'],
  [{ mode: 'defense', progress: [] }, 'progress'],
  [story({ title: undefined }), 'title'],
  [story({ id: '' }), 'id.length'],
  [story({ format: undefined }), 'format'],
  [story({ version: 2 }), 'version'],
  [story({ chapters: [] }), 'chapters.length'],
  [story({ chapters: many(101, { mode: 'quest' }) }), 'chapters'],
  [story({ chapters: ['quest'] }), 'chapters.0'],
  [story({ chapters: [{ mode: 'quest', hero: 'bard' }] }), 'chapters.0.hero'],
].map(([content, path]) => [JSON.parse(JSON.stringify(content)), path]);
