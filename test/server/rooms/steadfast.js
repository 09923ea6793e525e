// Players who, like a page, find their way back to their seat whatever becomes of a process.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinAs, newGuest } from '../support.js';
import { homeOf } from './support.js';

/** For the servers that these players use. */
export const NODE_FLAGS = ['--import', new URL('endless-queue.js', import.meta.url).href];

export async function until(test, seconds = 60) {
  for (let tries = seconds * 50; !(await test()); await sleep(20))
    assert.ok(tries--, `Never happened: ${test}`);
}

export class SteadfastPlayer {
  /** Orders that were acknowledged. */
  acknowledged = 0;
  /** How often they have been seated. */
  seatings = 0;
  /** What they found wrong on coming back. */
  faults = [];
  result;
  page;
  #urls;
  #request;
  #first;
  /** How long the queue must be. One more order may have been played without an answer. */
  #queued = 0;
  #resignsAt = Infinity;
  #stopped = false;

  /** `urls()` gives the processes to try, as a proxy would. */
  constructor(urls, request) {
    this.#urls = urls;
    this.#request = { ticket: randomUUID(), terms: { seats: 2 }, autostart: true, ...request };
    this.ended = this.#run();
  }

  resignIn(milliseconds) {
    this.#resignsAt = performance.now() + milliseconds;
  }

  stop() {
    this.#stopped = true;
    this.page?.room.connection.close();
  }

  async #run() {
    for (let tries = 0; !this.#stopped; await sleep(100)) {
      const urls = this.#urls();
      this.page = await joinAs(urls[tries++ % urls.length], this.#request).catch(() => null);
      if (this.page) await this.#play(this.page).catch((error) => this.faults.push(error.message));
    }
  }

  async #play(page) {
    const unlessClosed = (test) => page.until(() => test() || page.closed !== null);
    await unlessClosed(() => page.game);
    if (!page.game) return;
    const { seed, castles } = JSON.parse(page.game.state);
    const [seat, castle] = [page.game.seat, this.#first?.castle ?? homeOf(page)];
    this.#first ??= { seed, seat, castle };
    this.seatings++;
    assert.deepEqual({ seed, seat, castle }, this.#first);
    const { length } = castles[castle].queue;
    if (this.#resignsAt === Infinity)
      assert.ok([0, 1].includes(length - this.#queued), `${length} are queued, not ${this.#queued}.`);
    this.#queued = length;

    for (let id = 1; page.closed === null; id++) {
      this.result = page.heard.result.at(-1) ?? this.result;
      const resigns = performance.now() >= this.#resignsAt;
      page.send('order', {
        id,
        command: resigns ? { type: 'resign' } : { type: 'train', castle, troop: 'spearman' },
      });
      await unlessClosed(() => page.heard.verdict.length === id);
      if (page.heard.verdict[id - 1]?.verdict.ok) {
        this.acknowledged++;
        this.#queued++;
      }
      await sleep(Math.min(60, Math.max(0, resigns ? 60 : this.#resignsAt - performance.now())));
    }
  }
}

/** Rated games for two, each a list of its players, once all are under way. */
export async function startGames(count, server, urls) {
  const games = [];
  for (let made = 0; made < count; made++) {
    const room = randomUUID();
    const guests = [await newGuest(server), await newGuest(server)];
    games.push(guests.map(({ token }) => new SteadfastPlayer(urls, { room, token })));
  }
  await playOn(games.flat());
  return games;
}

/** Resolves once everyone has had a few more orders acknowledged, and found nothing wrong. */
export async function playOn(players) {
  const before = players.map(({ acknowledged }) => acknowledged);
  const faults = () => players.flatMap((player) => player.faults);
  await until(
    () => faults().length || players.every(({ acknowledged }, index) => acknowledged > before[index] + 2),
  );
  assert.deepEqual(faults(), []);
}

/** Resolves once each game's first player has lost, and checks that every rating has moved exactly once. */
export async function ratedOnce(games, server) {
  await until(() => games.flat().every(({ result }) => result));
  for (const game of games)
    assert.deepEqual(
      game.map(({ result }) => result.rating),
      [984, 1016],
    );
  const { conquest } = await (await fetch(`${server.http}/leaderboard?limit=100`)).json();
  assert.deepEqual(
    conquest.map(({ score }) => score),
    [...games.map(() => 1016), ...games.map(() => 984)],
  );
}
