import type { View } from '../../rules/forecast.ts';
import { arrivalTurn } from '../../rules/marching.ts';
import { healthOf, outputOf, priceOf } from './measures.ts';
import { moodOf } from './mood.ts';
import { foreseeReply, type Stakes } from './outlook.ts';
import { Position, type Post } from './position.ts';
import { roughDistance, type Link, type Terrain } from './terrain.ts';
import { condense, queuedWaves, strikeOn, type Wave } from './waves.ts';
import type { Weights } from './weights.ts';

/** How many times its output a goal's castle is worth. */
const PRIZE = 5;

/** What a rival's loss is worth: more to a duke who leads, and less among many rivals, who all gain by it. */
function spiteOf(
  { numbers, dukes, castles, armies }: View,
  seat: number,
  outputs: number[],
  weights: Weights,
): number {
  const wealth = dukes.map(() => 1);
  for (const { id, owner, troops } of castles) {
    if (owner !== null) wealth[owner] += priceOf(numbers, troops) + outputs[id] * weights.horizon;
  }
  for (const { owner, columns } of armies) {
    for (const { troop, count } of columns) wealth[owner] += count * numbers.troops[troop].cost;
  }
  const rivals = dukes.filter(({ id, out }) => id !== seat && !out).map(({ id }) => wealth[id]);
  const lead = wealth[seat] / Math.max(1, ...rivals);
  const most = 1 + weights.lead;
  return (weights.spite * Math.min(most, Math.max(1 / most, lead))) / Math.sqrt(rivals.length || 1);
}

function nearnessOf({ castles }: View, seat: number, links: Link[]): number {
  const own = links.find(({ to }) => castles[to].owner === seat);
  const rival = links.find(({ to }) => castles[to].owner !== seat && castles[to].owner !== null);
  return own && rival ? (rival.cells - own.cells) / (rival.cells + own.cells) : own ? 1 : -1;
}

/** Turns what every player sees, and the master's own queues, into a position to plan in. */
export function survey(
  view: View,
  seat: number,
  terrain: Terrain,
  weights: Weights,
  prizes: number[],
): Position {
  const { turn, numbers, castles, armies } = view;
  const outputs = castles.map(({ level, gold }) => outputOf(numbers, level, gold));
  const horizon = weights.horizon + weights.horizonGrowth * turn;
  const stakes: Stakes = {
    view,
    seat,
    numbers,
    weights,
    terrain,
    horizon,
    spite: spiteOf(view, seat, outputs, weights),
    prizes,
  };

  const inbound = castles.map((): Wave[] => []);
  const backlogs = castles.map(() => 0);
  for (const { owner, from, to, distance, columns } of armies) {
    for (const column of columns) {
      const { troop, slot, count } = column;
      // A column counts as one wave, at its middle. An attack on the master is met a turn sooner, to be safe.
      const isThreat = owner !== seat && castles[to].owner === seat;
      const turns = arrivalTurn(numbers, column, distance, count >> 1) - turn - Number(isThreat);
      inbound[to].push({ turns, owner, kind: numbers.troops[troop], count, queued: false });
      backlogs[from] = Math.max(backlogs[from], Math.floor((slot + count) / numbers.doorRate) - turn - 1);
    }
  }

  const healths = castles.map(({ troops }) => healthOf(numbers, troops));
  const posts = castles.map((castle): Post => {
    const { id, owner, troops } = castle;
    const links = terrain.links(castle);
    const waves = inbound[id];
    const busy = owner === seat ? queuedWaves(numbers, castle, seat, waves) : 0;
    let relief = 0;
    if (owner !== null && owner !== seat) {
      for (const { to, spearman } of links) if (castles[to].owner === owner) relief += healths[to] * spearman;
    }
    const site = {
      castle,
      output: outputs[id],
      value: outputs[id] * (prizes.includes(id) ? PRIZE : 1),
      relief: weights.rivalRelief * relief,
      strike: strikeOn(view, seat, links, weights.buildUp),
    };
    const prospect = { troops, waves: condense(waves), busy };
    const outlook = foreseeReply(stakes, site, prospect);
    return {
      castle,
      output: site.output,
      value: site.value,
      relief: site.relief,
      strike: site.strike,
      prospect,
      outlook,
      isAttacked: waves.some((wave) => wave.owner !== owner),
      front: 0,
      nearness: nearnessOf(view, seat, links),
      backlog: backlogs[id],
      links,
    };
  });
  for (const post of posts) {
    if (post.outlook.owner !== seat) continue;
    const [foreign] = terrain.index.near(post.castle, 1, ({ id }) => posts[id].outlook.owner !== seat);
    if (foreign) post.front = roughDistance(post.castle, foreign);
  }
  return new Position(stakes, posts, moodOf(stakes, posts));
}
