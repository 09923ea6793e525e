import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinAs, launch, newGuest } from '../../server/support.js';
import { figure, sum } from '../measure.js';

const SECONDS = 20;
const USAGE_FLAGS = ['--expose-gc', '--import', new URL('../report-usage.js', import.meta.url).href];

async function readUsage(server) {
  const { length } = server.output();
  const reading = () => /gauge (.*)\n/.exec(server.output().slice(length));
  server.child.kill('SIGUSR2');
  while (!reading()) await once(server.child.stdout, 'data');
  return JSON.parse(reading()[1]);
}

/** A person who keeps training spearmen, and sends one at a castle every second. */
async function player(server, room) {
  const { token } = await newGuest(server);
  const page = await joinAs(server.url, { room, token, autostart: true, terms: { seats: 4 } });
  const { state, seat, pace } = await page.until(() => page.game);
  const { castles } = JSON.parse(state);
  const home = castles.find(({ owner }) => owner === seat).id;
  const targets = castles.filter(({ id }) => id !== home);
  let id = 0;
  page.send('order', { id, command: { type: 'standing', castle: home, train: 'spearman' } });
  const sentAt = [];
  const waits = [];
  page.room.onMessage('verdict', (answer) => {
    page.heard.verdict.push(answer);
    if (answer.id && answer.verdict.ok) waits.push(performance.now() - sentAt[answer.id]);
  });
  const timer = setInterval(() => {
    const to = targets[++id % targets.length].id;
    sentAt[id] = performance.now();
    page.send('order', { id, command: { type: 'send', from: home, to, troops: { spearman: 1 } } });
    if (id % 2) page.send('ping', id);
  }, 1000);
  const socket = page.room.connection.transport.ws._socket;
  const tally = () => ({
    due: performance.now() / pace,
    turns: sum(page.heard.play.flatMap(([entries]) => entries).filter(Number.isInteger)),
    down: socket.bytesRead,
    up: socket.bytesWritten,
    orders: page.heard.verdict.length,
    obeyed: page.heard.verdict.filter(({ verdict }) => verdict.ok).length,
  });
  return { tally, waits, stop: () => clearInterval(timer) };
}

async function load(rooms) {
  const server = await launch(USAGE_FLAGS, []);
  const players = [];
  try {
    const empty = await readUsage(server);
    for (let made = 0; made < rooms; made += 10) {
      const names = Array.from({ length: 20 }, (_, index) => `room ${made + (index >> 1)}`);
      players.push(...(await Promise.all(names.map((name) => player(server, name)))));
    }
    const start = await readUsage(server);
    // Turns that the forced garbage collection held up must not count as played in the time that is measured.
    await sleep(1000);
    for (const { waits } of players) waits.length = 0;
    const before = players.map(({ tally }) => tally());
    await sleep(SECONDS * 1000);
    const after = players.map(({ tally }) => tally());
    const waits = players.flatMap((each) => each.waits).sort((a, b) => a - b);
    const end = await readUsage(server);

    const total = (name) => sum(after.map((tally, index) => tally[name] - before[index][name]));
    const rate = (name) => figure(total(name) / players.length / SECONDS);
    const perRoom = (name) => figure((end[name] - empty[name]) / rooms / 1000);
    const played = total('turns') / total('due');
    return [
      {
        measure: `Turns played in ${rooms} two-player conquest rooms`,
        sides:
          `${total('turns')} of ${Math.round(total('due'))} due to clients; ` +
          `${total('obeyed')} of ${total('orders')} orders legal; ` +
          `${figure((end.cpu - start.cpu) / (SECONDS + 1) / 10)}% of a core`,
        result: `${(100 * played).toFixed(1)}%`,
        target: 'at least 99%',
        met: played >= 0.99,
      },
      {
        measure: `From an order to its verdict, which waits for the database, at ${rooms} rooms`,
        sides: `${figure(waits[Math.floor(waits.length * 0.99)])} ms at the 99th percentile`,
        result: `${figure(waits[waits.length >> 1])} ms at the median`,
      },
      {
        measure: `Bytes a second for each client, at ${rooms} rooms`,
        sides: `${rate('up')} sent`,
        result: `${rate('down')} received`,
      },
      {
        measure: `Memory for each room, at ${rooms} rooms`,
        sides: `${perRoom('rss')} kB resident`,
        result: `${perRoom('heap')} kB of heap and buffers`,
      },
    ];
  } finally {
    for (const { stop } of players) stop();
    await server.kill();
  }
}

export default async () => [...(await load(20)), ...(await load(200))];
