import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BehaviorSubject } from 'rxjs';
import { createGame } from '../../../../src/engine.ts';
import { recordBattle } from '../../../../src/games/defense/campaign/recorder.ts';
import { NO_PROGRESS } from '../../../../src/games/defense/rules/progress.ts';
import { Extras } from '../../../../src/runtime/extras.ts';
import { newDevice, newWorld } from '../../../online/account/support.js';

test('two battles on one seed add up, and one that is finished again from a save or a file counts once', async () => {
  newWorld();
  const page = newDevice('device').open();
  const game = createGame('defense', { seed: 'fixed', progress: NO_PROGRESS });

  /** Puts the battle in play at a wave, and ends it. Answers with what a save of it would hold. */
  function finish(wave, experience, saved = {}) {
    const [snapshot$, extras] = [new BehaviorSubject({ ...game.snapshot(), wave }), new Extras()];
    extras.set(saved);
    recordBattle(page.services, { game, snapshot$, extras, playable: true });
    snapshot$.next({ ...snapshot$.value, outcome: 'lost', heroes: [{ kind: 'paladin', experience }] });
    return extras.values$.value;
  }

  const saved = finish(0, 186);
  finish(0, 130);
  finish(2, 186, saved);
  finish(2, 186);
  assert.equal((await page.campaign().read()).heroes.paladin, 316);
});
