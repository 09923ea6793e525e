// The costliest orders and small files known for each game. `scale` is 1 for the usual size, and 10 for ten times it.
// The bench times them, and test/engine/cost.long.test.js counts their work.
import assert from 'node:assert/strict';

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** `engine` is the built one or the sources. */
export function worstCases({ createGame, exportReplay, restoreGame }) {
  function edited(game, change) {
    const save = JSON.parse(game.serialize());
    change(save.state);
    return JSON.stringify(save);
  }

  function obeyed(game, orders) {
    for (const order of orders) assert.deepEqual(game.dispatch(order), { ok: true });
    return game;
  }

  /** Each of these two returns the work to measure, with all that comes before it done. */
  function ordering(game, command) {
    const copy = restoreGame(game.serialize());
    return () => obeyed(copy, [command]);
  }

  function opening(text) {
    const work = () => {
      const game = restoreGame(text);
      game.step();
      game.snapshot();
      game.suggest();
    };
    return Object.assign(work, { characters: text.length });
  }

  const conquest = (castles, options) =>
    createGame('conquest', { seed: 'worst', dukes: ['human', 'human'], castles, ...options });
  const RIVAL = { x: 50, y: 50, owner: 1 };
  const longQueue = (length) =>
    obeyed(
      conquest([{ x: 5, y: 5, owner: 0, gold: 1e12 }, RIVAL]),
      repeat(length, () => ({ type: 'upgrade', castle: 0 })),
    );
  const CANCEL = { type: 'cancel', castle: 0, index: 0 };

  /** An open field, full of towers that reach all of it and fire every turn. */
  function towerField(scale) {
    const [width, height] = scale === 1 ? [17, 11] : [54, 35];
    const game = restoreGame(
      edited(createGame('defense', { seed: 'worst' }), (state) => {
        state.map = repeat(height, (y) => (y ? '.'.repeat(width) : `E${'='.repeat(width - 2)}C`));
        const groups = [{ kind: 'troll', count: 500 * scale, entry: 0, at: 0, every: 0 }];
        state.waves = [{ strength: 100_000, groups }];
        Object.assign(state.numbers.towers.lightning, { range: 10_000, radius: 10_000, reload: 1 });
        state.numbers.effects.leaps = 6;
        const unlocked = ['lightning'];
        Object.assign(state.kingdoms[0], { gold: 1e9, food: 1e9, unlocked, army: [], rally: { x: 1, y: 0 } });
      }),
    );
    const side = Math.ceil(Math.sqrt(40 * scale));
    const plot = (index) => ({ x: index % side, y: 1 + Math.floor(index / side) });
    return obeyed(
      game,
      repeat(40 * scale, (index) => ({ type: 'build', kind: 'lightning', ...plot(index) })),
    );
  }

  const quest = (options) => obeyed(createGame('quest', { seed: 'worst', ...options }), [{ type: 'fight' }]);

  return {
    orders: {
      'Conquest: cancelling the first of 500 queued levels': (scale) =>
        ordering(longQueue(500 * scale), CANCEL),

      'Conquest: a march through 100 castles laid like bricks'(scale) {
        const side = Math.floor(Math.sqrt(100 * scale));
        const castles = repeat(side * side, (index) => {
          const row = Math.floor(index / side);
          return {
            x: 1 + 8 * (index % side) + 4 * (row % 2),
            y: 1 + 8 * row,
            owner: 0,
            troops: { knight: 1 },
          };
        });
        const way = { from: side >> 1, to: castles.length - (side >> 1) };
        const game = conquest(castles, { gridWidth: 300, gridHeight: 300 });
        return ordering(game, { type: 'send', ...way, troops: { knight: 1 } });
      },

      'Defense: selling one of 40 towers': (scale) => {
        const game = towerField(scale);
        return ordering(game, { type: 'sell', id: game.snapshot().towers[0].id });
      },

      'Dukedom: a plan for 100 peasants'(scale) {
        const game = restoreGame(
          edited(createGame('dukedom', { seed: 'worst' }), (state) => {
            for (const stocks of [state, state.history[0]])
              Object.assign(stocks, { peasants: 100 * scale, land: 600 * scale, grain: 4000 * scale });
          }),
        );
        return ordering(game, game.suggest());
      },

      'Quest: a winning blow, with a seed of 100 characters'(scale) {
        const game = restoreGame(
          edited(
            quest({ seed: 's'.repeat(100 * scale) }),
            ({ numbers }) => (numbers.heroes.knight.light = 999),
          ),
        );
        return ordering(game, { type: 'act', action: 'light' });
      },
    },

    files: {
      'Conquest: a replay of a million idle turns among 16 castles'(scale) {
        const map = { gridWidth: 2000, gridHeight: 2000, neutrals: 16 * scale - 2 };
        const replay = JSON.parse(exportReplay(conquest(undefined, map)));
        return opening(JSON.stringify({ ...replay, end: { turn: 1_000_000, over: false } }));
      },

      'Conquest: a replay that queues 500 levels and cancels each'(scale) {
        const cancels = repeat(500 * scale, () => [0, { ...CANCEL, seat: 0 }]);
        const replay = JSON.parse(exportReplay(longQueue(500 * scale)));
        return opening(JSON.stringify({ ...replay, commands: [...replay.commands, ...cancels] }));
      },

      'Conquest: 100,000 spearmen, whom an NPC sees marching on a wall that they cannot scratch'(scale) {
        const troops = { spearman: 100_000 * scale - 1 };
        const castles = [
          { x: 6, y: 5, owner: 0, troops },
          { ...RIVAL, troops: { spearman: 1 } },
        ];
        const game = obeyed(conquest(castles, { dukes: ['human', 'hard'] }), [
          { type: 'send', from: 0, to: 1, troops },
        ]);
        return opening(
          edited(game, ({ numbers, castles }) => {
            numbers.troops.spearman.health = 100;
            numbers.walls = 1000;
            castles[1].level = 1_000_000;
          }),
        );
      },

      'Conquest: a `classic` NPC that draws lots for 5,000,000 troops': (scale) =>
        opening(
          edited(conquest([{ x: 5, y: 5, owner: 0 }, RIVAL], { dukes: ['human', 'classic'] }), (state) => {
            state.castles[1].troops.spearman = 5_000_000 * scale;
            state.minds.timers[1] = [0, 0, 0];
          }),
        ),

      'Defense: 500 enemies under 40 lightning towers that never rest': (scale) =>
        opening(obeyed(towerField(scale), [{ type: 'startWave' }]).serialize()),

      'Defense: advice on a winding road through 187 cells'(scale) {
        const [width, height] = scale === 1 ? [17, 11] : [54, 35];
        const hedge = (y) => (y % 4 === 1 ? `${'#'.repeat(width - 2)}..` : `..${'#'.repeat(width - 2)}`);
        const map = repeat(height, (y) => (y % 2 ? hedge(y) : '.'.repeat(width)));
        map[0] = 'E'.repeat(width >> 2).padEnd(width, '.');
        map[height - 1] = 'C'.padStart(width, '.');
        const game = restoreGame(
          edited(createGame('defense', { seed: 'worst', mission: 'endless' }), (state) => {
            Object.assign(state, { map, wave: 1 });
            Object.assign(state.numbers.towers.archery, { range: 10_000, damage: 0 });
            Object.assign(state.kingdoms[0], { gold: 130, food: 0, army: [], rally: { x: 0, y: 2 } });
          }),
        );
        const towers = [1, height - 2].map((y) => ({ type: 'build', kind: 'archery', x: width - 1, y }));
        return opening(obeyed(game, towers).serialize());
      },

      'Dukedom: advice in a famine, with 10,000 acres to each step of their price': (scale) =>
        opening(
          edited(createGame('dukedom', { seed: 'worst' }), (state) => {
            Object.assign(state.numbers, { saleStep: 10_000 * scale, maxPrice: 100_000 });
            Object.assign(state, { buyPrice: 100_000, sellPrice: 100_000 - state.numbers.spread });
            for (const stocks of [state, state.history[0]])
              Object.assign(stocks, { peasants: 1e11, land: 1e12, grain: 0 });
          }),
        ),

      'Quest: advice in a duel of weak blows, with 99 health a side': (scale) =>
        opening(
          edited(quest(), ({ numbers, duel, enemy }) => {
            const feeble = { maxHp: 100 * scale - 1, light: 1, heavy: 2 };
            Object.assign(numbers.heroes.knight, feeble);
            Object.assign(numbers.enemies[enemy], feeble);
            Object.assign(duel, { hp: feeble.maxHp, enemyHp: feeble.maxHp });
          }),
        ),
    },
  };
}
