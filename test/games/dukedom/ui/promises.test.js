// What the screen promises is what the rules then do, over many seeded positions and plans.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom } from '../../../../src/engine/random.ts';
import { standing } from '../../../../src/games/dukedom/rules/books.ts';
import { previewPlan } from '../../../../src/games/dukedom/rules/plan.ts';
import { previewDraft } from '../../../../src/games/dukedom/ui/draft.ts';
import { openingDraft } from '../../../../src/games/dukedom/ui/opening.ts';
import {
  answerPromise,
  favourShares,
  orderPromise,
  warPromise,
} from '../../../../src/games/dukedom/ui/promises.ts';
import { doomOf, warningsOf } from '../../../../src/games/dukedom/ui/warnings.ts';
import { calm, give, line, plan, seeds } from '../rules/support.js';

const defeated = ({ outcome }) => outcome === 'lost';

/** A dukedom anywhere from ruin to plenty, and a maker of plans for it. */
function position(seed, numbers) {
  const { int, pick } = createRandom(seed);
  const peasants = pick([int(10, 30), int(60, 160), int(200, 500)]);
  const attitude = () => pick([int(1, 14), int(15, 90), int(91, 100)]);
  const game = calm({
    seed,
    numbers,
    peasants,
    grain: peasants * int(2, 60),
    land: peasants * int(1, 6),
    kingAttitude: attitude(),
    peasantAttitude: attitude(),
    disgraced: !int(0, 3),
  });
  const view = game.snapshot();
  const sometimes = (most) => pick([0, 0, int(0, most)]);
  const anyPlan = () =>
    previewPlan(view, {
      sell: sometimes(view.land),
      service: sometimes(peasants >> 2),
      food: peasants * pick([13, 13, int(0, 26)]),
      plant: view.land - sometimes(view.land),
      wager: sometimes(view.grain),
      gift: sometimes(25 * peasants),
    });
  return { game, view, anyPlan, pick };
}

test('a year goes as its forecast says', () => {
  const met = new Set();
  for (const seed of seeds(400)) {
    const { game, view, anyPlan, pick } = position(seed);
    const preview = anyPlan();
    const attack = pick([null, null, null, 0, 3, 'king']);
    const then = pick(['fight', 'retreat']);
    const [{ name, defeat }] = warningsOf(view, preview, attack);
    let after = give(game, { type: 'plan', ...preview.amounts, attack });
    while (after.war) after = give(game, { type: then });
    met.add(name);

    const harvest = line(after, 'grain', 'harvest');
    assert.ok(harvest >= preview.harvest.low && harvest <= preview.harvest.high, seed);
    assert.equal(line(after, 'peasants', 'starved') + preview.starved, 0, seed);
    if (name === 'ends' || (name === 'hopeless' && then === 'fight')) assert.ok(defeated(after), seed);
    if (!defeat) assert.ok(!defeated(after), seed);
    if (name === 'safe' && attack === null) assert.ok(after.grain >= 13 * after.peasants, seed);
  }
  for (const name of ['ends', 'hopeless', 'risks', 'safe']) assert.ok(met.has(name), name);
});

test('the King gives the favour that the gift and the lent men promise', () => {
  // Nothing else moves him: he has no envy or wrath, and paying his tax is the one point that is allowed for.
  const numbers = { envy: 1e6, wrath: 0, landTax: 0, harvestTax: 0 };
  for (const seed of seeds(100)) {
    const { game, view, anyPlan } = position(seed, numbers);
    const preview = anyPlan();
    const { gift, service } = favourShares(view, preview);
    const promised = view.kingAttitude + gift + service;
    assert.ok(
      promised <= 100 && (preview.amounts.gift || !gift) && (preview.amounts.service || !service),
      seed,
    );
    assert.equal(
      give(game, { type: 'plan', ...preview.amounts }).kingAttitude,
      Math.min(100, promised + 1),
      seed,
    );
  }
});

test('the opening plan is never fatal where a sound one is found', () => {
  for (const seed of seeds(60)) {
    const { game, view, anyPlan } = position(seed);
    const { amounts } = previewDraft(view, openingDraft(view));
    if (!defeated(give(game, { type: 'plan', ...amounts }))) continue;
    for (let tries = 0; tries < 50; tries++) assert.ok(doomOf(view, anyPlan(), null), seed);
  }
});

test('an answer to an event changes what its button shows', () => {
  // The close of the year is made to change nothing.
  const numbers = { eventChance: 100, births: 0, deaths: 0, lureFrom: 100, envy: 1e6, wrath: 0 };
  for (const seed of seeds(200)) {
    const { game, pick } = position(seed, numbers);
    const before = plan(game, { food: Math.min(game.snapshot().grain, 13 * game.snapshot().peasants) });
    const choice = pick(before.event.choices.filter(({ affordable }) => affordable));
    const { effects, mishap, peril } = answerPromise(before, choice);
    const after = give(game, { type: 'choose', choice: choice.id });
    for (const [name, value] of Object.entries(standing(after)))
      assert.equal(
        value,
        before[name] + effects[name] + (after.report.event.mishap ? mishap[name] : 0),
        seed,
      );
    assert.ok(peril || !defeated(after), seed);
  }
});

test('a war goes as its card says', () => {
  for (const seed of seeds(150)) {
    const { game, anyPlan, pick } = position(seed, { raidChance: 100 });
    let now = give(game, { type: 'plan', ...anyPlan().amounts, attack: pick([null, 1, 'king']) });
    if (!now.war) continue;
    const whole = { ...warPromise(now), lost: now.war.lost };
    const type = pick(['fight', 'fight', 'retreat']);
    while (now.war) {
      const { war } = now;
      const { fallen, peril } = orderPromise(now, type);
      now = give(game, { type });
      assert.equal((now.war ?? now.report.war).lost - war.lost, fallen, seed);
      if (peril !== 'possible') assert.equal(defeated(now), peril === 'sure', seed);
    }
    const { result, lost, tribute } = now.report.war;
    if (type === 'fight')
      assert.deepEqual([result === 'won', lost - whole.lost], [whole.won, whole.fallen], seed);
    else assert.equal(line(now, 'grain', 'tribute') + tribute.grain, 0, seed);
  }
});
