import type { StoredPlayer } from './checkpoint.ts';
import { LIMITS } from './limits.ts';
import { Participant, type Visitor } from './participant.ts';

/** Who is in a room, in the order that they came, and where they sit. */
export class Roster {
  readonly #seats: number;
  #participants: Participant[];
  #arrivals: number;

  constructor(seats: number, players: StoredPlayer[], now: number) {
    this.#seats = seats;
    this.#participants = players.map((player) => Participant.restore(player, now));
    this.#arrivals = players.length;
    this.reseat();
  }

  get participants(): readonly Participant[] {
    return this.#participants;
  }

  /** By seat. */
  get players(): Participant[] {
    return this.#participants.filter(({ seat }) => seat !== null);
  }

  get present(): Participant[] {
    return this.#participants.filter(({ present }) => present);
  }

  /** Whether a restart has cut off players who may yet come back. */
  get expectsPlayers(): boolean {
    return this.#participants.some(({ expected }) => expected);
  }

  /** Who a visitor was before: the holder of their ticket, or else an absent player who is the same guest. */
  recognize({ ticket, guest, watch }: Visitor): Participant | undefined {
    const holder = this.#participants.find((participant) => participant.ticket === ticket);
    if (holder || !guest || watch) return holder;
    return this.players.find((player) => !player.present && player.guest === guest);
  }

  /** Spectators never crowd out someone for whom there is a seat. */
  hasRoomFor(visitor: Visitor, inLobby: boolean): boolean {
    const players = this.players.length;
    const getsSeat = inLobby && !visitor.watch && players < this.#seats;
    return getsSeat || !!this.recognize(visitor) || this.#participants.length - players < LIMITS.spectators;
  }

  add(visitor: Visitor, ready: boolean): Participant {
    this.#arrivals++;
    const name = this.#uniqueName(visitor.name ?? `Guest ${this.#arrivals}`);
    const participant = new Participant(visitor, name, ready);
    this.#participants.push(participant);
    return participant;
  }

  rename(participant: Participant, name: string): void {
    participant.setName(this.#uniqueName(name, participant));
  }

  remove(participant: Participant): void {
    this.#participants = this.#participants.filter((other) => other !== participant);
  }

  /** Returns false if there is no free seat. A spectator who asks for one goes to the back, so no player moves. */
  requestSeat(participant: Participant): boolean {
    if (participant.seat === null) {
      if (this.players.length >= this.#seats) return false;
      this.remove(participant);
      this.#participants.push(participant);
    }
    participant.setWantsSeat(true);
    return true;
  }

  /** Between games: forgets those who have been away for this long, and says whether there were any. */
  removeAbsent(now: number, milliseconds: number): boolean {
    const gone = this.#participants.filter((other) => !other.present && other.absentFor(now) >= milliseconds);
    for (const participant of gone) this.remove(participant);
    return gone.length > 0;
  }

  /** Between games: gives the seats to the first who want them. */
  reseat(): void {
    let next = 0;
    for (const participant of this.#participants)
      participant.setSeat(participant.wantsSeat && next < this.#seats ? next++ : null);
  }

  /** A name that someone else here already has gets the first free number after it. */
  #uniqueName(wanted: string, self?: Participant) {
    const others = this.#participants.filter((participant) => participant !== self);
    const taken = new Set(others.map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) {
      const stem = [...wanted].slice(0, LIMITS.nameLength - ` ${number}`.length).join('');
      name = `${stem.trimEnd()} ${number}`;
    }
    return name;
  }
}
