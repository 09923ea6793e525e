import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command, Verdict } from '../../engine/contract.ts';
import { randomSeed } from '../../engine/random.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { RoomOptions } from '../../protocol/match-kind.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import type { Outcome, StoredMatch } from './checkpoint.ts';
import type { RoomJournal } from './journal.ts';
import { LIMITS } from './limits.ts';
import { MatchClock } from './match-clock.ts';
import type { Participant } from './participant.ts';
import { isDecidedByPlay, NO_RESULT, outcomeOf, ratedGuests, storeResults, type Result } from './results.ts';
import type { Roster } from './roster.ts';

/** What a match has of its room. */
export interface MatchRoom {
  rules: MatchRules;
  options: RoomOptions;
  roster: Roster;
  journal: RoomJournal;
  storage: Storage;
  onSettled(): void;
}

/** A match before its first turn. */
export function newMatch({ rules, options, roster: { players } }: MatchRoom): StoredMatch {
  const names = players.map(({ name }) => name);
  const state = rules.rules.create(rules.setup(options, options.seed ?? randomSeed(), names));
  return { id: randomUUID(), state, outOnTurn: players.map(() => null), outcome: null, results: null };
}

/** One game in a room, from its start to its stored result, and the messages that tell pages of it. */
export class Match {
  readonly #id: string;
  readonly #round: number;
  readonly #room: MatchRoom;
  readonly #players: Participant[];
  readonly #clock: MatchClock;
  #started = false;
  /** After a restart: until when the game waits for the rest, now that one player is back. */
  #waitsUntil: number | null = null;
  #countdown: number | null = null;
  #outcome: Outcome | null;
  #settling?: Promise<void>;
  /** By seat, once they are stored. */
  #results: Result[] | null;

  constructor(room: MatchRoom, round: number, stored: StoredMatch, now: number) {
    const { rules, options, roster, journal } = room;
    this.#id = stored.id;
    this.#round = round;
    this.#room = room;
    this.#players = roster.players;
    this.#clock = new MatchClock(rules, stored, rules.pace(options), this.#players, journal, now);
    this.#outcome = stored.outcome;
    this.#results = stored.results;
  }

  get over(): boolean {
    return this.#clock.over;
  }

  /** Whether the result has been stored and sent. */
  get settled(): boolean {
    return !!this.#results;
  }

  /** Whether a restart cut it short, and nobody who was playing then has come back. */
  get interrupted(): boolean {
    return this.#waitsUntil === null && this.#room.roster.expectsPlayers;
  }

  /** A rated game is decided once one of its people is out, though the other may play on against the computer. */
  get decided(): boolean {
    if (this.#outcome || this.over) return true;
    return !!ratedGuests(this.#room.rules, this.#players) && isDecidedByPlay(this.#clock, this.#players);
  }

  /** Sends the game to everyone. Until then no turn is played, and no order taken. */
  start(): void {
    this.#started = true;
    this.sendGame(...this.#room.roster.participants);
  }

  toStored(): StoredMatch {
    return { id: this.#id, ...this.#clock.toStored(), outcome: this.#outcome, results: this.#results };
  }

  /** Sends the whole game. Call `flush` first, or the receivers would later play entries that it already holds. */
  sendGame(...receivers: Participant[]): void {
    if (!this.#started) return;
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
    if (seat === null || !this.#started) return { ok: false, reason: 'not-playing' };
    if ((command.seat ?? seat) !== seat) return { ok: false, reason: 'not-your-seat' };
    if (this.over) return { ok: false, reason: 'game-over' };
    const verdict = this.#clock.dispatch(command, seat);
    if (verdict.ok) this.flush(now);
    // Whoever resigns may be gone by the next tick.
    if (this.decided) void this.settle();
    return verdict;
  }

  tick(now: number, hasTime: () => boolean): void {
    if (!this.#started || this.#awaitsPlayers(now)) return this.#clock.standStill(now);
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
  async settle(): Promise<void> {
    if (!this.#results) await (this.#settling ??= this.#settle());
  }

  async #settle() {
    const { rules, journal, onSettled } = this.#room;
    this.#outcome ??= outcomeOf(rules, this.#clock, this.#players);
    journal.requestCheckpoint();
    const results = await this.#storeResults(this.#outcome);
    this.#results = results;
    for (const [seat, player] of this.#players.entries()) {
      const result = results[seat];
      if (result.rating !== null) player.setRating(result.rating);
      player.send('result', result);
    }
    onSettled();
  }

  async #storeResults(outcome: Outcome): Promise<Result[]> {
    const { rules, journal, storage } = this.#room;
    for (let faults = 0; faults < LIMITS.storageTries;) {
      // This shows that the room is still this process's.
      await journal.committed();
      try {
        return await storeResults(storage, rules, this.#players, { id: this.#id, ...outcome });
      } catch (error) {
        if (error instanceof Refusal && error.status >= 500) await sleep(LIMITS.storagePause);
        else {
          logError('A result could not be stored', error);
          faults++;
        }
      }
    }
    return this.#players.map(() => NO_RESULT);
  }

  /** After a restart, the advisor must not play for someone who is only a moment slower to come back. */
  #awaitsPlayers(now: number): boolean {
    const players = this.#players;
    if (!this.#room.roster.expectsPlayers) return false;
    if (players.some(({ present }) => present)) this.#waitsUntil ??= now + LIMITS.resume;
    if (now < (this.#waitsUntil ?? Infinity)) return true;
    for (const player of players) player.stopExpecting();
    return false;
  }

  #broadcast<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]) {
    for (const participant of this.#room.roster.participants) participant.send(type, body);
  }
}
