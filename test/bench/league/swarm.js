import {
  commonRanges,
  nextItem,
  only,
  part,
  survey,
  trip,
  wavesOf,
  without,
  work,
  worth,
} from './foresight.js';
import { headcount, leagueBot, least } from './kit.js';

const SHARES = [0.15, 0.3, 0.5, 0.75, 1];

/**
 * Splits every garrison into the smallest parties that each take a castle, all at once. Knights left over raid
 * wherever they kill more gold than they cost, with no thought of staying.
 */
export default leagueBot({
  ranges: {
    ...commonRanges,
    knights: [0, 1],
    reach: [10, 60],
    profit: [0.5, 2],
    rich: [0, 5],
    rival: [-10, 30],
    safe: [0, 1.2],
  },
  settings: {
    original: {
      guard: 3.94,
      caution: 0.687,
      horizon: 20,
      home: 1,
      levels: 5.77,
      first: 0,
      growth: 1.3,
      margin: 4.11,
      wary: 0.8,
      knights: 0.9,
      reach: 34.5,
      profit: 1.3,
      rich: 1,
      rival: 5,
      safe: 0.0745,
    },
    siege: {
      guard: 3,
      caution: 0.8,
      horizon: 38.1,
      home: 7,
      levels: 5.99,
      first: 2,
      growth: 1.1,
      margin: 0,
      wary: 0.4,
      knights: 0.3,
      reach: 54,
      profit: 1,
      rich: 3,
      rival: 5,
      safe: 0.6,
    },
  },
  play(snapshot, settings) {
    const map = survey(snapshot, settings);
    return map.mine.flatMap((castle, index) => {
      const other = map.numbers.pikes ? 'catapult' : 'spearman';
      const troop = index + 1 > (1 - settings.knights) * (map.mine.length + 1) ? 'knight' : other;
      const orders = work(map, castle, nextItem(map, castle, settings, troop));
      let free = map.surplus(castle);
      const launch = (target, troops) => {
        orders.push(...map.send(castle, target, troops));
        free = without(free, troops);
      };

      const cost = (target) =>
        trip(map, castle, target, 'spearman') -
        settings.rich * target.level -
        (target.owner === null ? 0 : settings.rival);
      for (const target of map.wanted().sort((a, b) => cost(a) - cost(b))) {
        const wins = (troops) => map.wins(target, wavesOf(map, castle, target, troops));
        if (target !== castle && wins(free))
          launch(target, SHARES.map((share) => part(free, share)).find(wins));
      }

      const raiders = only(free, 'knight');
      const killed = (target) => {
        const waves = wavesOf(map, castle, target, raiders);
        // A group of nobody, so that both futures end on the same turn.
        const unharmed = map.foresee(target, [{ ...waves.at(-1), owner: target.owner, count: 0 }]);
        const raided = map.foresee(target, waves);
        return worth(map, unharmed.troops) + (raided.owner === map.seat ? 1 : -1) * worth(map, raided.troops);
      };
      const near = map.rivals.filter(
        (rival) =>
          map.futures[rival.id].owner !== map.seat && trip(map, castle, rival, 'knight') < settings.reach,
      );
      const prey = headcount(raiders) && least(near, (rival) => -killed(rival));
      if (prey && killed(prey) >= settings.profit * worth(map, raiders)) launch(prey, raiders);

      // Neutrals never heal, so whatever is left wears down one that the rival is too far away to steal.
      const isOutOfReach = (target) =>
        map.rivals.every(
          (rival) =>
            trip(map, castle, target, 'spearman') < settings.safe * trip(map, rival, target, 'spearman'),
        );
      const neutrals = map
        .wanted()
        .filter((target) => map.futures[target.id].owner === null && isOutOfReach(target));
      const toil = (target) =>
        trip(map, castle, target, 'spearman') +
        map.health(map.futures[target.id].troops) / Math.sqrt(map.kinds.spearman.health);
      if (neutrals.length) launch(least(neutrals, toil), free);
      return orders;
    });
  },
});
