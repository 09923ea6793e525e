import type { MatchRules } from '../../protocol/hosting.ts';
import type { Lobby } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import type { Storage } from '../storage/index.ts';
import { report } from './faults.ts';
import { LIMITS } from './limits.ts';
import { orderId, type Message, type Parcel } from './messages.ts';
import { Roster, type Line, type Person, type Visitor } from './roster.ts';
import { Round } from './round.ts';

/** What a room is founded with. */
export type Charter = Pick<Lobby, 'room' | 'match' | 'quick' | 'terms'>;

/** A room's life from lobby to game to rematch. It knows no network, and no clock but the `now` it is told. */
export class Gathering {
  readonly charter: Charter;
  readonly roster: Roster;
  stage: Lobby['stage'] = 'waiting';
  readonly #match: MatchRules;
  readonly #storage: Storage;
  readonly #foundedAt: number;
  #round?: Round;
  #stirredAt: number;
  /** Whether the lobby has changed since it was sent. Changes within a tick are sent as one. */
  #changed = false;

  constructor(charter: Charter, storage: Storage, now: number) {
    this.charter = charter;
    this.roster = new Roster(charter.terms.players);
    this.#match = MATCHES[charter.match];
    this.#storage = storage;
    this.#foundedAt = this.#stirredAt = now;
  }

  objectionTo(visitor: Visitor): RoomRefusalReason | null {
    if (MATCHES[visitor.match].kind.mode !== MATCHES[this.charter.match].kind.mode) return 'other-game';
    return this.roster.hasRoomFor(visitor, this.stage === 'waiting') ? null : 'room-full';
  }

  enter(visitor: Visitor, line: Line, now: number): Person {
    const { roster } = this;
    this.#round?.publish(now);
    const known = roster.recognize(visitor);
    if (known && !known.line) known.away += now - known.leftAt;
    const person = known ?? this.#welcome(visitor);
    person.line?.close('replaced');
    Object.assign(person, { line, ticket: visitor.ticket });
    this.#stirredAt = now;
    if (this.stage === 'waiting') roster.reseat();
    this.#announce();
    if (this.stage === 'waiting') this.#review(now);
    else this.#round!.show([person]);
    return person;
  }

  leave(person: Person, now: number): void {
    Object.assign(person, { line: null, leftAt: now });
    if (person.seat === null) this.roster.remove(person);
    this.#stir(now);
  }

  hear(person: Person, parcel: Parcel, now: number): void {
    const message = person.inbox.open(parcel, now);
    const reason = typeof message === 'string' ? message : this.#answer(person, message, now);
    if (!reason) return;
    const id = orderId(parcel);
    if (id === null) person.line?.send('refused', { reason });
    else person.line?.send('verdict', { id, verdict: { ok: false, reason } });
  }

  tick(now: number): void {
    if (this.stage === 'playing') {
      this.#round!.tick(now);
      if (this.#round!.over) this.#finish(now);
    }
    if (!this.#changed) return;
    this.#review(now);
    if (this.#changed) this.#announce();
  }

  /** Spectators alone do not keep a game going, or one who is losing could leave it hanging for ever. */
  hasExpired(now: number): boolean {
    if (now - this.#foundedAt > LIMITS.roomLife) return true;
    const { people } = this.roster;
    if (this.stage === 'playing')
      return people.every(
        ({ seat, line, leftAt }) => seat === null || (!line && now - leftAt > LIMITS.emptyRoom),
      );
    return now - this.#stirredAt > (people.some(({ line }) => line) ? LIMITS.idleLobby : LIMITS.emptyRoom);
  }

  /** Resolves once all is stored. A game that is cut short counts only if it was `abandoned` by its players. */
  async end(abandoned: boolean): Promise<void> {
    if (abandoned || this.#round?.over) await this.#round?.settle(this.#storage);
  }

  #welcome(visitor: Visitor) {
    const person = this.roster.add(visitor, !visitor.watch && (visitor.autostart || this.charter.quick));
    const { ratingBoard } = this.#match;
    if (ratingBoard && person.guest) {
      this.#storage.ratings.of(person.guest, ratingBoard.name).then(
        (rating) => {
          person.rating ??= rating;
          this.#changed = true;
        },
        (error) => report('A rating could not be read', error),
      );
    }
    return person;
  }

  #answer(person: Person, { type, body }: Message, now: number): RoomRefusalReason | void {
    const round = this.stage === 'waiting' ? undefined : this.#round;
    switch (type) {
      case 'ping':
        person.line?.send('pong', body);
        return;
      case 'order': {
        if (!round) return 'not-playing';
        const verdict = round.obey(person, body.command, now);
        person.line?.send('verdict', { id: body.id, verdict });
        return;
      }
      case 'resync':
        if (!round) return 'not-playing';
        round.publish(now);
        return round.show([person]);
      case 'ready':
        if (person.seat === null || this.stage === 'playing') return 'not-playing';
        person.ready = body;
        return this.#stir(now);
      case 'name':
        if (round) return 'not-playing';
        this.roster.rename(person, body);
        return this.#stir(now);
      case 'watch':
        if (round) return 'not-playing';
        if (!this.roster.choose(person, !body)) return 'room-full';
        person.ready = !body && (person.ready || this.charter.quick);
        return this.#stir(now);
    }
  }

  #stir(now: number) {
    if (this.stage === 'waiting') this.roster.reseat();
    this.#stirredAt = now;
    this.#changed = true;
  }

  /** Begins a game if everyone agrees. A rematch that lacks players goes back to the lobby to wait for them. */
  #review(now: number) {
    const { roster, charter } = this;
    const allReady = (players: Person[]) => players.length > 0 && players.every(({ ready }) => ready);
    let needed = charter.terms.players;
    if (
      this.stage === 'over' &&
      this.#round!.settled &&
      allReady(roster.players.filter(({ line }) => line))
    ) {
      this.stage = 'waiting';
      needed = MATCHES[charter.match].kind.players.min;
      this.#stir(now);
    }
    if (this.stage !== 'waiting' || roster.players.length < needed || !allReady(roster.players)) return;
    this.#round = new Round((this.#round?.number ?? 0) + 1, this.#match, charter.terms, roster, now);
    this.stage = 'playing';
    this.#announce();
    this.#round.show(roster.people);
  }

  #finish(now: number) {
    this.stage = 'over';
    this.#stir(now);
    this.#announce();
    void this.#round!.settle(this.#storage).then(() => (this.#changed = true));
  }

  #announce() {
    this.#changed = false;
    const { members, people } = this.roster;
    people.forEach(({ line }, you) =>
      line?.send('lobby', { ...this.charter, stage: this.stage, members, you }),
    );
  }
}
