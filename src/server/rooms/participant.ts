import type { Member, ServerMessages } from '../../protocol/messages.ts';
import type { StoredPlayer } from './checkpoint.ts';
import type { Connection } from './connection.ts';
import { Inbox } from './inbox.ts';

/** Someone whose join request is valid. It is plain JSON, because it may be sent to another process. */
export interface Visitor {
  match: string;
  /** The hash of the page's ticket, since it is stored. */
  ticket: string;
  /** The guest's id, if the token was known. */
  guest: string | null;
  name: string | null;
  watch: boolean;
  autostart: boolean;
}

/** A player or a spectator in a room. A player stays one while disconnected, until the game is over. */
export class Participant {
  readonly guest: string | null;
  readonly inbox = new Inbox();
  #ticket: string;
  #name: string;
  #seat: number | null = null;
  #wantsSeat: boolean;
  #ready: boolean;
  #rating: number | null = null;
  #connection: Connection | null = null;
  #leftAt: number | null = null;
  /** Milliseconds of this game that they missed before they last came back. */
  #missed = 0;
  #expected = false;

  constructor(
    { ticket, guest, watch }: Pick<Visitor, 'ticket' | 'guest' | 'watch'>,
    name: string,
    ready: boolean,
  ) {
    this.guest = guest;
    this.#ticket = ticket;
    this.#name = name;
    this.#wantsSeat = !watch;
    this.#ready = ready;
  }

  /** They are absent until their page finds this process. */
  static restore(
    { ticket, guest, name, ready, rating, absentFor, missed }: StoredPlayer,
    now: number,
  ): Participant {
    const player = new Participant({ ticket, guest, watch: false }, name, ready);
    player.#rating = rating;
    player.#missed = missed;
    player.#leftAt = now - (absentFor ?? 0);
    player.#expected = absentFor === null;
    return player;
  }

  get ticket(): string {
    return this.#ticket;
  }

  get name(): string {
    return this.#name;
  }

  get seat(): number | null {
    return this.#seat;
  }

  /** False for a spectator by choice. The others get a seat as soon as the lobby has one. */
  get wantsSeat(): boolean {
    return this.#wantsSeat;
  }

  get ready(): boolean {
    return this.#ready;
  }

  get present(): boolean {
    return this.#connection !== null;
  }

  /** Whether it is only a restart of the server that has cut them off. */
  get expected(): boolean {
    return this.#expected;
  }

  /** Ranks the players of one game by how little of it they missed. Anyone who is present comes first. */
  get attendance(): number {
    return this.#leftAt === null ? Infinity : this.#leftAt - this.#missed;
  }

  /** Milliseconds since they left, or 0 while they are present. */
  absentFor(now: number): number {
    return now - (this.#leftAt ?? now);
  }

  toMember(): Member {
    const { name, seat, ready, present } = this;
    return { name, seat, ready, present, rating: this.#rating };
  }

  toStored(now: number): StoredPlayer {
    const { ticket, guest, name, ready } = this;
    const absentFor = this.present || this.#expected ? null : this.absentFor(now);
    return { ticket, guest, name, ready, rating: this.#rating, absentFor, missed: this.#missed };
  }

  uses(connection: Connection): boolean {
    return this.#connection === connection;
  }

  /** Closes any connection that they already had. */
  connect(connection: Connection, ticket: string, now: number): void {
    this.#missed += this.absentFor(now);
    this.#leftAt = null;
    this.#expected = false;
    this.#connection?.close('replaced');
    this.#connection = connection;
    this.#ticket = ticket;
  }

  disconnect(now: number): void {
    this.#connection = null;
    this.#leftAt = now;
  }

  /** Does nothing while they are absent. */
  send<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): void {
    this.#connection?.send(type, body);
  }

  /** Returns a function that sends to their present connection. A later one has other ids for its orders. */
  replyLater<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): () => void {
    const connection = this.#connection;
    return () => connection?.send(type, body);
  }

  stopExpecting(): void {
    this.#expected = false;
  }

  startGame(): void {
    this.#ready = false;
    this.#missed = 0;
  }

  setName(name: string): void {
    this.#name = name;
  }

  setSeat(seat: number | null): void {
    this.#seat = seat;
  }

  setWantsSeat(wantsSeat: boolean): void {
    this.#wantsSeat = wantsSeat;
  }

  setReady(ready: boolean): void {
    this.#ready = ready;
  }

  setRating(rating: number): void {
    this.#rating = rating;
  }

  /** For the rating that is read when they join. If it arrives after a game's result, the result is newer. */
  setInitialRating(rating: number): void {
    this.#rating ??= rating;
  }
}
