import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../../../src/engine.ts';
import { eachTroop, runsInView } from '../../../../../src/games/conquest/ui/map/troop-runs.ts';
import { Camera } from '../../../../../src/ui/canvas/camera.ts';

function march() {
  const troops = { spearman: 100, knight: 20, catapult: 7 };
  const castles = [
    { x: 10, y: 20, door: 'west', owner: 0, troops },
    { x: 140, y: 70, owner: 0 },
    { x: 70, y: 45, owner: 1 },
  ];
  const game = createGame('conquest', { dukes: ['human', 'human'], castles });
  game.dispatch({ type: 'send', from: 0, to: 1, troops });
  const camera = new Camera(160, 100);
  camera.resize(800, 500);
  const shown = () => {
    const time = game.turn + 0.37;
    const places = [];
    for (const run of runsInView(game.snapshot(), camera, time)) {
      eachTroop(run, time, 3, 0, (x, y) => places.push([x, y]));
    }
    return places;
  };
  return { game, camera, shown };
}

test('each troop that the rules count as marching is shown once', () => {
  const { game, shown } = march();
  for (let army; (army = game.snapshot().armies[0]); game.step()) {
    const { spearman, knight, catapult } = army.marching;
    assert.equal(shown().length, spearman + knight + catapult, `turn ${game.turn}`);
  }
  assert.ok(game.turn > 100);
});

test('troops far out of view are never visited', () => {
  const { game, camera, shown } = march();
  game.step(50);
  const all = shown().length;
  camera.zoom(4, [250, 170]);
  const places = shown();
  assert.ok(places.length > 0 && places.length < all);
  assert.ok(places.every((place) => camera.sees(place, 41)));
});
