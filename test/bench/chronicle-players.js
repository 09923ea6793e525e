// The players by whom the Chronicle is measured. Each plays one chapter and returns its last snapshot.
import { readFileSync } from 'node:fs';
import { createGame } from '../../src/engine.ts';
import { createRandom } from '../../src/engine/random.ts';
import { rotationWithArmy } from '../../src/games/defense/npc/rotation.ts';
import { previewDraft } from '../../src/games/dukedom/ui/draft.ts';
import { openingDraft } from '../../src/games/dukedom/ui/opening.ts';
import { PEOPLE, playGameAs } from './people.js';

export const { chapters } = JSON.parse(
  readFileSync(new URL('../../demo/stories/chronicle.json', import.meta.url), 'utf8'),
);

/** Turns between the advisor's looks. At 1 it plays as it does for the page's spectator. */
export const PACES = [1, 3, 5, 10];
/** The most orders that the page lets the advisor give in a turn. */
const ORDERS_A_LOOK = 20;
/** A game that outlasts this many looks is given up. */
const MAX_LOOKS = 20_000;
/** The chance that the modelled person of a turn-based game takes the advisor's order and not a thoughtless one. */
const HEED = 0.7;

/** Asks for orders until `choose` has none, then lets `pace` turns pass, and so on to the end. */
function play(chapter, pace, choose, looks = MAX_LOOKS) {
  const game = createGame(chapter.mode, chapter);
  for (; looks-- && !game.snapshot().outcome; game.step(pace)) {
    for (let left = ORDERS_A_LOOK; left-- && !game.over;) {
      const order = choose(game);
      if (!order || !game.dispatch(order).ok) break;
    }
  }
  return game.snapshot();
}

export const advised = (chapter, pace) => play(chapter, pace, (game) => game.suggest());

/** The least that moves each game on. */
const IDLE = {
  conquest: () => null,
  defense: ({ phase }) => (phase === 'building' ? { type: 'startWave' } : null),
  dukedom(snapshot) {
    const { war, event } = snapshot;
    if (war) return { type: 'retreat' };
    if (event) return { type: 'choose', choice: event.choices.find(({ affordable }) => affordable).id };
    return { type: 'plan', ...previewDraft(snapshot, openingDraft(snapshot)).amounts };
  },
  quest: ({ phase, castleOpen, missingKeys, enemy }) =>
    phase === 'combat'
      ? { type: 'act', action: 'light' }
      : { type: castleOpen ? 'castle' : missingKeys.includes(enemy.kind) ? 'fight' : 'move' },
};

export const idle = (chapter) => play(chapter, 20, (game) => IDLE[chapter.mode](game.snapshot()), 500);

/** Leaves every castle training spearmen, as the page does, and never marches. */
export function training(chapter) {
  const order = (game) => {
    const { castles, seat } = game.snapshot();
    const castle = castles.find(({ owner, train }) => owner === seat && !train);
    return castle && { type: 'standing', castle: castle.id, train: 'spearman' };
  };
  return play(chapter, 20, order, 500);
}

/** Conquest's casual player, or a rough stand-in for one in the other games. `seed` is the player's own luck. */
export function casual(chapter, seed) {
  const { mode } = chapter;
  if (mode === 'conquest') return playGameAs(PEOPLE.casual, createGame(mode, chapter), seed);
  if (mode === 'defense') return play(chapter, 20, (game) => rotationWithArmy(game.snapshot()));
  const random = createRandom(`${seed}/person`);
  return play(chapter, 1, (game) =>
    random.int(0, 999) < 1000 * HEED ? game.suggest() : IDLE[mode](game.snapshot()),
  );
}
