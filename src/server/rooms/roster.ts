import type { Member, ServerMessages } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { LIMITS } from './limits.ts';
import { Inbox } from './messages.ts';

/** The way to one page. */
export interface Line {
  send<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): void;
  /** Says why, and hangs up. */
  close(reason: RoomRefusalReason): void;
}

/** Someone whose knock was sound. It may travel between processes, so it is plain JSON. */
export interface Visitor {
  match: string;
  ticket: string;
  guest: string | null;
  name: string | null;
  watch: boolean;
  autostart: boolean;
}

export interface Person extends Omit<Member, 'present'> {
  ticket: string;
  guest: string | null;
  /** False for a spectator by choice. The others get a seat as soon as the lobby has one. */
  wantsSeat: boolean;
  line: Line | null;
  leftAt: number;
  /** Milliseconds of this game that they missed before they last came back. */
  away: number;
  readonly inbox: Inbox;
  result: ServerMessages['result'] | null;
}

/** Who is in a room, in the order that they came, and where they sit. */
export class Roster {
  people: Person[] = [];
  readonly #seats: number;
  #arrivals = 0;

  constructor(seats: number) {
    this.#seats = seats;
  }

  /** By seat. */
  get players(): Person[] {
    return this.people.filter(({ seat }) => seat !== null);
  }

  get present(): Person[] {
    return this.people.filter(({ line }) => line);
  }

  get members(): Member[] {
    return this.people.map(({ name, seat, ready, line, rating }) => ({
      name,
      seat,
      ready,
      present: !!line,
      rating,
    }));
  }

  /** Who a visitor was before: the holder of their ticket, or else an absent player who is the same guest. */
  recognize({ ticket, guest, watch }: Visitor): Person | undefined {
    return (
      this.people.find((person) => person.ticket === ticket) ??
      this.players.find((person) => guest && !watch && !person.line && person.guest === guest)
    );
  }

  /** Spectators never crowd out someone for whom there is a seat. */
  hasRoomFor(visitor: Visitor, seating: boolean): boolean {
    const { length } = this.players;
    const seated = seating && !visitor.watch && length < this.#seats;
    return seated || !!this.recognize(visitor) || this.people.length - length < LIMITS.spectators;
  }

  add({ ticket, guest, name, watch }: Visitor, ready: boolean): Person {
    this.#arrivals++;
    const person: Person = {
      ticket,
      guest,
      name: this.#tellApart(name ?? `Guest ${this.#arrivals}`),
      seat: null,
      ready,
      rating: null,
      wantsSeat: !watch,
      line: null,
      leftAt: 0,
      away: 0,
      inbox: new Inbox(),
      result: null,
    };
    this.people.push(person);
    return person;
  }

  rename(person: Person, name: string): void {
    person.name = this.#tellApart(name, person);
  }

  remove(person: Person): void {
    this.people = this.people.filter((other) => other !== person);
  }

  /** Returns false if there is no seat to take. */
  choose(person: Person, wantsSeat: boolean): boolean {
    if (wantsSeat && person.seat === null) {
      if (this.players.length >= this.#seats) return false;
      this.remove(person);
      this.people.push(person);
    }
    person.wantsSeat = wantsSeat;
    return true;
  }

  /** Between games: forgets those who are gone, and gives the seats to the first who want them. */
  reseat(): void {
    this.people = this.present;
    let next = 0;
    for (const person of this.people) person.seat = person.wantsSeat && next < this.#seats ? next++ : null;
  }

  /** A name that someone here already has gets the first free number after it. */
  #tellApart(wished: string, self?: Person) {
    const others = this.people.filter((person) => person !== self);
    const taken = new Set(others.map(({ name }) => name.toLowerCase()));
    let name = wished;
    for (let number = 2; taken.has(name.toLowerCase()); number++) {
      const stem = [...wished].slice(0, LIMITS.nameLength - ` ${number}`.length).join('');
      name = `${stem.trimEnd()} ${number}`;
    }
    return name;
  }
}
