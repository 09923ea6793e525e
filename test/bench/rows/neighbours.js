import { joinAs, launch } from '../../server/support.js';
import { figure, sum } from '../measure.js';

const SECONDS = 10;
const PACE = 40;
const FLAGS = ['full-queue', 'slow-turns'].flatMap((name) => [
  '--import',
  new URL(`../${name}.js`, import.meta.url).href,
]);

/** Starts a game for two, and returns their pages. */
async function openRoom({ url }, room, terms) {
  const pages = await Promise.all([0, 1].map(() => joinAs(url, { room, autostart: true, terms })));
  await pages[0].until(() => pages[0].game);
  return pages;
}

/** Each makes as much work for the server as one address may. It returns a timer, if it has one. */
const NEIGHBOURS = {
  async 'a player who cancels and queues 20 times a second, with 5,000 queued'(server) {
    const [page] = await openRoom(server, 'queue', { seed: 'full' });
    const castle = page.game.seat;
    let id = 0;
    const type = () => (++id % 2 ? 'cancel' : 'upgrade');
    return setInterval(() => page.send('order', { command: { type: type(), castle }, id }), 50);
  },
  async 'four rooms whose every turn takes 100 ms, and is due each 10 ms'(server) {
    for (let room = 0; room < 4; room++)
      await openRoom(server, `slow ${room}`, { seed: 'slow', turnDuration: 10 });
  },
  async '90 rooms left to the advisor and 14 `hard` NPCs, at 10 ms a turn'(server) {
    const terms = { seats: 16, neutrals: 8, difficulty: 'hard', turnDuration: 10, rules: 'siege' };
    for (let room = 0; room < 90; room++) {
      const pages = await openRoom(server, `crowd ${room}`, terms);
      await Promise.all(pages.map((page) => page.leave()));
    }
  },
};

async function beside([name, disturb]) {
  const server = await launch(FLAGS, []);
  let timer;
  try {
    const [quiet] = await openRoom(server, 'quiet', { turnDuration: PACE });
    timer = await disturb(server);
    const turns = () => sum(quiet.heard.play.flatMap(([entries]) => entries).filter(Number.isInteger));
    await quiet.next('play');
    const [before, start] = [turns(), performance.now()];
    let longestWait = 0;
    for (let last = start; last - start < SECONDS * 1000; last = performance.now()) {
      await quiet.next('play');
      longestWait = Math.max(longestWait, performance.now() - last);
    }
    const [played, due] = [turns() - before, Math.round((performance.now() - start) / PACE)];
    return {
      measure: `Turns played in a room beside ${name}`,
      sides: `${played} of ${due}; at most ${figure(longestWait)} ms between batches`,
      result: `${Math.round((100 * played) / due)}%`,
      target: 'at least 95%',
      met: played >= 0.95 * due,
    };
  } finally {
    clearInterval(timer);
    await server.kill();
  }
}

export default async function () {
  const lines = [];
  for (const neighbour of Object.entries(NEIGHBOURS)) lines.push(await beside(neighbour));
  return lines;
}
