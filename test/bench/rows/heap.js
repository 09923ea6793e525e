import assert from 'node:assert/strict';
// From the sources, because only `playFrom` lets the caller hold the replay log, and so set it aside.
import { playFrom } from '../../../src/engine/play.ts';
import { conquestRules } from '../../../src/games/conquest/rules/index.ts';
import { conquestReader } from '../../../src/games/conquest/rules/reader.ts';
import { ratio } from '../measure.js';

/** Seat 0 never stops attacking, one castle after another. */
function raider({ turn, castles }) {
  if (turn % 50) return [];
  return { type: 'send', from: 0, to: 1 + ((turn / 50) % (castles.length - 1)), troops: { catapult: 15 } };
}

/** The default map, but the raider's home is too strong to fall and the others are well stocked. */
function endlessWar() {
  const state = conquestRules.create(
    conquestReader.options({ seed: 'bench', dukes: ['human', 'hard', 'hard', 'hard'] }),
  );
  for (const home of state.castles.slice(0, 4)) home.troops.catapult = home.owner ? 1000 : 900_000;
  const replay = { start: structuredClone(state), commands: [], cutAt: null };
  const game = playFrom(conquestRules, state, replay);
  game.bots[0] = raider;
  return { game, replay };
}

export default function () {
  const { game, replay } = endlessWar();
  let lastBattle = 0;
  game.listen(({ type }) => type === 'battle' && (lastBattle = game.turn));
  const [early, late] = [10_000, 100_000].map((turn) => {
    game.step(turn - game.turn);
    assert.ok(game.turn === turn && lastBattle > turn - 1000, `The war stopped on turn ${lastBattle}.`);
    assert.ok(
      game.snapshot().dukes.some(({ id, out }) => id && !out),
      'An NPC must still be playing.',
    );
    replay.commands.length = 0;
    for (let pass = 0; pass < 3; pass++) globalThis.gc();
    return process.memoryUsage().heapUsed / 1000;
  });
  return [
    ratio('Heap after 100,000 turns, replay log aside, against 10,000', late, early, 'kB', { most: 1.2 }),
  ];
}
