// Prints the table of docs/chronicle.md: node --import tsx test/bench/chronicle.js [games] [seed]
import { advised, casual, chapters, idle, PACES, training } from './chronicle-players.js';
import { sum } from './league/kit.js';

const [games = 200, seed = 'fresh'] = process.argv.slice(2);

/** Conquest and defense run by a clock. The time to think between waves, years and moves is a guess. */
const SECONDS = {
  conquest: ({ turn }) => 0.2 * turn,
  defense: ({ turn, wave }) => 0.05 * turn + 30 * wave,
  dukedom: ({ turn }) => 40 * turn,
  quest: ({ turn }) => 4 * turn,
};
const WORDS_A_MINUTE = 200;

const isWon = ({ outcome }) => outcome === 'won';
const words = ({ briefing, epilogue }) => `${briefing.en} ${epilogue.en}`.split(' ').length;
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

row('Chapter', 'Advisor’s turns', 'Waiting', 'Casual wins', 'Minutes a try', 'Minutes to win');
row(...Array(6).fill('---'));
let total = 0;
for (const [index, chapter] of chapters.entries()) {
  const { mode, title } = chapter;
  const advice = PACES.map((pace) => advised(chapter, pace));
  const turns = advice.map(({ turn }) => turn);
  const waits = [idle(chapter), ...(mode === 'conquest' ? [training(chapter)] : [])];
  // Defense's stand-in has no luck of its own.
  const tries = Array.from({ length: mode === 'defense' ? 1 : games }, (_, game) =>
    casual(chapter, `${seed}-${game}`),
  );
  const wins = tries.filter(isWon).length;
  const minutes = sum(tries, SECONDS[mode]) / 60;
  const toWin = minutes / wins + words(chapter) / WORDS_A_MINUTE;
  total += toWin;
  row(
    `${index + 1}. ${title.en}`,
    advice.every(isWon) ? [...new Set([Math.min(...turns), Math.max(...turns)])].join('–') : 'LOSES',
    waits.some(isWon) ? 'WINS' : waits.every(({ outcome }) => outcome) ? 'loses' : 'never wins',
    `${Math.round((100 * wins) / tries.length)}%`,
    (minutes / tries.length).toFixed(1),
    toWin.toFixed(1),
  );
}
row('All', '', '', '', '', Math.round(total));
