import { noTroops } from '../../rules/troops.ts';
import type { Troops } from '../../rules/types.ts';
import { damageTo, healthOf } from './measures.ts';
import type { Mood } from './mood.ts';
import type { Outlook, Prospect, Site, Stakes } from './outlook.ts';
import type { Link } from './terrain.ts';

/** A castle, as the master sees it while it plans. */
export interface Post extends Site {
  prospect: Prospect;
  outlook: Outlook;
  /** Cells to the nearest castle that is not the master's. */
  front: number;
  /** How much nearer it is to the master's castles than to a rival's, from -1 to 1. */
  nearness: number;
  /** Whether another duke's troops are on their way to it. */
  isAttacked: boolean;
  /** Turns until its door is free. */
  backlog: number;
  links: Link[];
}

/** A post with another outlook than it has. */
export type Change = [post: Post, outlook: Outlook];

function addBearing(sum: Troops, link: Link, spearman: number, knight: number, catapult: number): void {
  sum.spearman += spearman * link.spearman;
  sum.knight += knight * link.knight;
  sum.catapult += catapult * link.catapult;
}

const cube = (value: number): number => value * value * value;

/**
 * The master's valuation, in gold: what each castle's outlook gains, and the share of its worth that the troops
 * within reach of it put at stake. A change is weighed by the castles that it touches alone.
 */
export class Position {
  /** By castle: the bearing on it of the master's troops, and of all rivals'. */
  readonly #own: Troops[];
  readonly #rival: Troops[];
  readonly #values: number[];
  readonly #visits: Int32Array;
  #visit = 0;

  constructor(
    readonly stakes: Stakes,
    readonly posts: Post[],
    readonly mood: Mood,
  ) {
    this.#own = posts.map(noTroops);
    this.#rival = posts.map(noTroops);
    this.#visits = new Int32Array(posts.length);
    for (const post of posts) this.#spread(post, 1);
    this.#values = posts.map((post) => this.#valueOf(post));
  }

  /** What these changes would gain. */
  weigh(changes: Change[]): number {
    this.#swap(changes);
    const gain = this.#revalue(changes, false);
    this.#swap(changes);
    return gain;
  }

  commit(changes: Change[]): void {
    this.#swap(changes);
    this.#revalue(changes, true);
  }

  #swap(changes: Change[]): void {
    for (const change of changes) {
      const [post, outlook] = change;
      change[1] = post.outlook;
      this.#spread(post, -1);
      post.outlook = outlook;
      this.#spread(post, 1);
    }
  }

  #revalue(changes: Change[], keep: boolean): number {
    const visit = ++this.#visit;
    let gain = 0;
    for (const [{ castle, links }] of changes) {
      for (let link = -1; link < links.length; link++) {
        const id = link < 0 ? castle.id : links[link].to;
        if (this.#visits[id] === visit) continue;
        this.#visits[id] = visit;
        const value = this.#valueOf(this.posts[id]);
        gain += value - this.#values[id];
        if (keep) this.#values[id] = value;
      }
    }
    return gain;
  }

  /** Adds a castle's troops to the bearing on its neighbours, or takes them off. */
  #spread({ outlook: { owner, presence }, output, links }: Post, sign: number): void {
    if (owner === null) return;
    const { seat, numbers, weights } = this.stakes;
    const sums = owner === seat ? this.#own : this.#rival;
    const spearman = sign * presence.spearman;
    const knight = sign * (presence.knight + (output * weights.fieldOutput) / numbers.troops.knight.cost);
    const catapult = sign * presence.catapult;
    for (const link of links) addBearing(sums[link.to], link, spearman, knight, catapult);
  }

  #valueOf({ castle: { id, level }, output, value, front, nearness, outlook }: Post): number {
    const { seat, numbers, weights, horizon, spite } = this.stakes;
    const { owner, garrison, presence, gain, exposure } = outlook;
    const { restless, quarry, fear } = this.mood;
    const worth = value * horizon;
    if (owner === null) {
      const { spearman, health } = garrison;
      const own = damageTo(numbers, level, spearman, health, this.#own[id]);
      const rival = damageTo(numbers, level, spearman, health, this.#rival[id]);
      const claim = (own * own - spite * rival * rival) / (own * own + rival * rival + health * health + 1);
      const wear = (1 - restless) * weights.wear * nearness + (id === quarry ? restless * weights.quarry : 0);
      return gain + (1 - restless) * weights.claim * worth * claim - wear * garrison.price(numbers);
    }
    const isOwn = owner === seat;
    const friends = isOwn ? this.#own[id] : this.#rival[id];
    const { cost, health } = numbers.troops.spearman;
    const pikes =
      (presence.spearman + weights.relief * friends.spearman + (output * weights.homeOutput) / cost) * health;
    const defence =
      healthOf(numbers, presence) +
      weights.relief * healthOf(numbers, friends) +
      (output * weights.homeOutput * health) / cost;
    const damage = damageTo(numbers, level, pikes, defence, isOwn ? this.#rival[id] : this.#own[id]);
    const attack = cube(damage * (isOwn ? weights.alarm : weights.daring));
    const hold = cube((defence * defence) / (defence + weights.overrun * health));
    const odds = attack && attack / (attack + hold);
    const atStake = (1 + spite) * worth * odds;
    if (!isOwn) return gain + (1 - restless) * weights.menace * atStake;
    const risk = weights.fear * atStake + (weights.caution + weights.dread * odds) * exposure;
    return gain - fear * risk - (weights.haste * front * garrison.price(numbers)) / 100;
  }
}
