import type { Command, Verdict } from '../../engine/contract.ts';
import { randomSeed } from '../../engine/random.ts';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { RoomOptions } from '../../protocol/match-kind.ts';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { Storage } from '../storage/index.ts';
import { Contest } from './contest.ts';
import { storeResults } from './results.ts';
import type { Person, Roster } from './roster.ts';

/** A room's game from its start to its stored result, and all that pages are told of it. */
export class Round {
  readonly number: number;
  /** True once the result has been sent. */
  settled = false;
  readonly #match: MatchRules;
  readonly #roster: Roster;
  readonly #players: Person[];
  readonly #contest: Contest;
  #countdown: number | null = null;
  #settling?: Promise<void>;

  constructor(number: number, match: MatchRules, terms: RoomOptions, roster: Roster, now: number) {
    this.number = number;
    this.#match = match;
    this.#roster = roster;
    const players = (this.#players = roster.players);
    const names = players.map(({ name }) => name);
    const setup = match.setup(terms, terms.seed ?? randomSeed(), names);
    this.#contest = new Contest(match, setup, match.pace(terms), players, now);
    for (const player of players) Object.assign(player, { ready: false, away: 0 });
    for (const person of roster.people) person.result = null;
  }

  get over(): boolean {
    return this.#contest.over;
  }

  /** Sends the whole game. Call `publish` first, or these people would hear again of what it holds. */
  show(people: Person[]): void {
    const { pace } = this.#contest;
    const state = JSON.stringify(this.#contest.state);
    for (const { line, seat, result } of people) {
      line?.send('game', { round: this.number, seat, pace, state });
      if (this.#countdown !== null) line?.send('countdown', this.#countdown);
      if (result) line?.send('result', result);
    }
  }

  obey({ seat }: Person, command: Command, now: number): Verdict {
    if (seat === null) return { ok: false, reason: 'not-playing' };
    if ((command.seat ?? seat) !== seat) return { ok: false, reason: 'not-your-seat' };
    if (this.over) return { ok: false, reason: 'game-over' };
    const verdict = this.#contest.obey(command, seat);
    if (verdict.ok) this.publish(now);
    return verdict;
  }

  tick(now: number): void {
    this.#contest.runUntil(now);
    this.publish(now, false);
    const seconds = this.#contest.muster.secondsLeft(now);
    if (seconds !== this.#countdown) this.#broadcast('countdown', (this.#countdown = seconds));
  }

  publish(now: number, urgent = true): void {
    const news = this.#contest.takeNews(now, urgent);
    if (news) this.#broadcast('play', news);
  }

  /** Stores the result as the game stands, once, and then tells the players. */
  settle(storage: Storage): Promise<void> {
    return (this.#settling ??= storeResults(storage, this.#match, this.#contest, this.#players).then(
      (results) => {
        this.#players.forEach((player, seat) => {
          player.result = results[seat];
          player.rating = results[seat].rating ?? player.rating;
          player.line?.send('result', results[seat]);
        });
        this.settled = true;
      },
    ));
  }

  #broadcast<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]) {
    for (const { line } of this.#roster.people) line?.send(type, body);
  }
}
