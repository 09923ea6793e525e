import type { Command, Verdict } from '../../engine/contract.ts';
import { randomSeed } from '../../engine/random.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { RoomOptions } from '../../protocol/match-kind.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { Storage } from '../storage/index.ts';
import { MatchClock } from './match-clock.ts';
import type { Participant } from './participant.ts';
import { storeResults, type Result } from './results.ts';
import type { Roster } from './roster.ts';

/** One game in a room, from its start to its stored result, and the messages that tell pages of it. */
export class Match {
  readonly #round: number;
  readonly #rules: MatchRules;
  readonly #roster: Roster;
  readonly #players: Participant[];
  readonly #clock: MatchClock;
  #countdown: number | null = null;
  #settling?: Promise<void>;
  /** By seat, once they are stored. */
  #results?: Result[];

  constructor(round: number, rules: MatchRules, options: RoomOptions, roster: Roster, now: number) {
    this.#round = round;
    this.#rules = rules;
    this.#roster = roster;
    this.#players = roster.players;
    const names = this.#players.map(({ name }) => name);
    const setup = rules.setup(options, options.seed ?? randomSeed(), names);
    this.#clock = new MatchClock(rules, setup, rules.pace(options), this.#players, now);
    for (const player of this.#players) player.startGame();
  }

  get over(): boolean {
    return this.#clock.over;
  }

  /** Whether the result has been stored and sent. */
  get settled(): boolean {
    return !!this.#results;
  }

  /** Sends the whole game. Call `flush` first, or the receivers would later play entries that it already holds. */
  sendGame(...receivers: Participant[]): void {
    const { pace } = this.#clock;
    const state = JSON.stringify(this.#clock.state);
    for (const receiver of receivers) {
      const { seat } = receiver;
      receiver.send('game', { round: this.#round, seat, pace, state });
      if (this.#countdown !== null) receiver.send('countdown', this.#countdown);
      if (this.#results && seat !== null) receiver.send('result', this.#results[seat]);
    }
  }

  dispatch({ seat }: Participant, command: Command, now: number): Verdict {
    if (seat === null) return { ok: false, reason: 'not-playing' };
    if ((command.seat ?? seat) !== seat) return { ok: false, reason: 'not-your-seat' };
    if (this.over) return { ok: false, reason: 'game-over' };
    const verdict = this.#clock.dispatch(command, seat);
    if (verdict.ok) this.flush(now);
    return verdict;
  }

  tick(now: number, hasTime: () => boolean): void {
    this.#clock.runUntil(now, hasTime);
    if (this.#clock.isBatchDue(now)) this.flush(now);
    const seconds = this.#clock.countdown(now);
    if (seconds === this.#countdown) return;
    this.#countdown = seconds;
    this.#broadcast('countdown', seconds);
  }

  /** Sends the turns and commands that pages have not had yet. */
  flush(now: number): void {
    const batch = this.#clock.takeBatch(now);
    if (batch) this.#broadcast('play', batch);
  }

  /** Stores the result as the game stands, and then tells the players. Calling it again does no more. */
  settle(storage: Storage): Promise<void> {
    this.#settling ??= this.#settle(storage);
    return this.#settling;
  }

  async #settle(storage: Storage) {
    const results = await storeResults(storage, this.#rules, this.#clock, this.#players);
    this.#results = results;
    for (const [seat, player] of this.#players.entries()) {
      const result = results[seat];
      if (result.rating !== null) player.setRating(result.rating);
      player.send('result', result);
    }
  }

  #broadcast<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]) {
    for (const participant of this.#roster.participants) participant.send(type, body);
  }
}
