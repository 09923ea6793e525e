import assert from 'node:assert/strict';
import { playFrom } from '../../../src/engine/play.ts';
import { checksum } from '../../../src/protocol/checksum.ts';
import { MATCHES } from '../../../src/server/catalog.ts';

/** Plays what a page has received since its last `game`, as a page would, and checks every checksum. */
export function mirrorOf({ log }, match = 'conquest') {
  const { rules } = MATCHES[match];
  const open = (state, emit) => Object.assign(rules.open(state, emit), { think: undefined });
  const since = log.slice(log.findLastIndex(([type]) => type === 'game'));
  const game = playFrom({ ...rules, open }, JSON.parse(since[0][1].state));
  let sums = 0;
  for (const [, [entries, sum]] of since.filter(([type]) => type === 'play')) {
    for (const entry of entries) {
      if (typeof entry === 'number') game.step(entry);
      else assert.deepEqual(game.dispatch(entry), { ok: true });
    }
    if (sum === undefined) continue;
    assert.equal(checksum(game), sum);
    sums++;
  }
  return { game, sums };
}

export const entriesOf = ({ log }) => log.flatMap(([type, body]) => (type === 'play' ? body[0] : []));
export const turnsOf = (page) => entriesOf(page).reduce((sum, entry) => sum + (entry.type ? 0 : entry), 0);
export const ordersOf = (page, seat) => entriesOf(page).filter((entry) => entry.seat === seat);
export const homeOf = ({ game }) =>
  JSON.parse(game.state).castles.find(({ owner }) => owner === game.seat).id;
