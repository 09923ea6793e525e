import type { Command, Game, Shape, Verdict } from '../../engine/contract.ts';
import { playFrom } from '../../engine/play.ts';
import type { Replay } from '../../engine/save.ts';
import { checksum } from '../../protocol/checksum.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { PlayEntry, ServerMessages } from '../../protocol/messages.ts';
import { LIMITS } from './limits.ts';
import { Muster } from './muster.ts';
import type { Person } from './roster.ts';

/** One game being played against the clock, and the entries that pages have yet to hear of. */
export class Contest {
  readonly game: Game;
  readonly state: Shape['state'];
  readonly pace: number;
  /** For each person's seat, the turn at which it went out, or Infinity. */
  readonly lasted: number[];
  readonly muster: Muster;
  /** The seats whose players were there when the first person went out. */
  witnesses: number[] | null = null;
  readonly #match: MatchRules;
  readonly #players: Person[];
  /** Emptied as it fills, so that a long game takes no more memory than a short one. */
  readonly #accepted: Replay['commands'] = [];
  #entries: PlayEntry[] = [];
  /** Ticks of the game's clock, which go on while the game stands still. */
  #beats = 0;
  #nextBeat: number;
  #sentAt: number;
  #summedAt: number;

  constructor(match: MatchRules, setup: object, pace: number, players: Person[], now: number) {
    this.#match = match;
    this.#players = players;
    this.pace = pace;
    this.state = match.rules.create(setup);
    this.game = playFrom(match.rules, this.state, {
      start: this.state,
      commands: this.#accepted,
      cutAt: null,
    });
    this.lasted = this.game.humans.map(() => Infinity);
    this.muster = new Muster(match.readyCheck, this.state, (seat) => !!players[seat].line);
    this.#nextBeat = now + pace;
    this.#sentAt = this.#summedAt = now;
  }

  /** NPCs are not left to fight on once every person is out. */
  get over(): boolean {
    return this.game.over || !this.#standing.length;
  }

  get #standing(): number[] {
    return this.game.humans.filter((seat) => this.lasted[seat] === Infinity);
  }

  obey(command: Command, seat: number): Verdict {
    const verdict = this.game.dispatch({ ...command, seat });
    this.#takeNote();
    return verdict;
  }

  /** Plays the turns that are due. Each is due at a fixed time, so that late ticks do not add up. */
  runUntil(now: number): void {
    this.#nextBeat = Math.max(this.#nextBeat, now - LIMITS.catchUp);
    for (; this.#nextBeat <= now && !this.over; this.#nextBeat += this.pace) {
      this.#playTurn();
      if (this.#beats++ % this.#match.advisor.turns === 0)
        for (const seat of this.#standing) this.#advise(seat, now);
      for (const seat of this.muster.laggards(this.#standing, now))
        this.obey(this.#match.readyCheck!.command, seat);
    }
  }

  /** What pages have yet to hear. Unless it is `urgent`, it waits for a batch to fill. */
  takeNews(now: number, urgent: boolean): ServerMessages['play'] | null {
    const { over } = this;
    if (!this.#entries.length || (!urgent && !over && now - this.#sentAt < LIMITS.batch)) return null;
    const entries = this.#entries;
    this.#entries = [];
    this.#sentAt = now;
    if (!over && now - this.#summedAt < LIMITS.checksum) return [entries];
    this.#summedAt = now;
    return [entries, checksum(this.game)];
  }

  #playTurn() {
    const { turn } = this.game;
    this.game.step();
    if (this.game.turn === turn) return this.#takeNote();
    const last = this.#entries.at(-1);
    if (typeof last === 'number') this.#entries[this.#entries.length - 1] = last + 1;
    else this.#entries.push(1);
    this.#takeNote();
  }

  #advise(seat: number, now: number) {
    const { line, leftAt } = this.#players[seat];
    if (line || !this.muster.letsAdvise(seat, now - leftAt, this.#standing, now)) return;
    for (let given = 0; given < this.#match.advisor.orders; given++) {
      const order = this.game.suggest(seat);
      if (!order || !this.obey(order, seat).ok) return;
    }
  }

  #takeNote() {
    for (const [, command] of this.#accepted.splice(0)) this.#entries.push(command as PlayEntry);
    for (const seat of this.#standing) {
      if (!this.#match.isOut(this.state, seat)) continue;
      this.lasted[seat] = this.game.turn;
      this.witnesses ??= this.game.humans.filter((human) => this.#players[human].line);
    }
  }
}
