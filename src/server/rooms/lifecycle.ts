import type { MatchRules } from '../../protocol/hosting.ts';
import type { Lobby } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import type { Connection } from './connection.ts';
import { orderIdOf, type Message, type RawMessage } from './inbox.ts';
import { LIMITS } from './limits.ts';
import { Match } from './match.ts';
import type { Participant, Visitor } from './participant.ts';
import { Roster } from './roster.ts';

/** What a room is created with. */
export type RoomConfig = Pick<Lobby, 'room' | 'match' | 'quick' | 'terms'>;

const allReady = (players: Participant[]) => players.length > 0 && players.every(({ ready }) => ready);

/** Takes a room from lobby to game to rematch. It knows no network, and no clock but the `now` it is passed. */
export class RoomLifecycle {
  readonly config: RoomConfig;
  readonly roster: Roster;
  readonly #rules: MatchRules;
  readonly #storage: Storage;
  readonly #createdAt: number;
  #stage: Lobby['stage'] = 'waiting';
  /** The game being played, or just played. Null in the lobby. */
  #match: Match | null = null;
  #rounds = 0;
  #activeAt: number;
  /** Whether the lobby has changed since it was sent. Changes within a tick are sent as one. */
  #lobbyChanged = false;

  constructor(config: RoomConfig, storage: Storage, now: number) {
    this.config = config;
    this.roster = new Roster(config.terms.players);
    this.#rules = MATCHES[config.match];
    this.#storage = storage;
    this.#createdAt = now;
    this.#activeAt = now;
  }

  get stage(): Lobby['stage'] {
    return this.#stage;
  }

  /** Why this visitor may not join, or null. Asking for another kind of match of the same game is allowed. */
  refusalFor(visitor: Visitor): RoomRefusalReason | null {
    if (MATCHES[visitor.match].kind.mode !== this.#rules.kind.mode) return 'other-game';
    return this.roster.hasRoomFor(visitor, this.#stage === 'waiting') ? null : 'room-full';
  }

  join(visitor: Visitor, connection: Connection, now: number): Participant {
    const match = this.#match;
    match?.flush(now);
    const participant = this.roster.recognize(visitor) ?? this.#addParticipant(visitor);
    participant.connect(connection, visitor.ticket, now);
    this.#noteActivity(now);
    this.#sendLobby();
    match?.sendGame(participant);
    this.#startIfReady(now);
    return participant;
  }

  leave(participant: Participant, now: number): void {
    participant.disconnect(now);
    if (participant.seat === null) this.roster.remove(participant);
    this.#noteActivity(now);
  }

  receive(sender: Participant, raw: RawMessage, now: number): void {
    const message = sender.inbox.check(raw, now);
    const reason = typeof message === 'string' ? message : this.#handle(sender, message, now);
    if (!reason) return;
    const id = orderIdOf(raw);
    if (id === null) sender.send('refused', { reason });
    else sender.send('verdict', { id, verdict: { ok: false, reason } });
  }

  tick(now: number, hasTime = () => true): void {
    if (this.#match && this.#stage === 'playing') {
      this.#match.tick(now, hasTime);
      if (this.#match.over) this.#finish(this.#match, now);
    }
    if (this.#lobbyChanged) this.#startIfReady(now);
    // A game that has just started has sent the lobby already.
    if (this.#lobbyChanged) this.#sendLobby();
  }

  /** Spectators alone do not keep a game going, or a losing player could put off the result for ever. */
  hasExpired(now: number): boolean {
    if (now - this.#createdAt > LIMITS.roomLife) return true;
    const { players, present } = this.roster;
    if (this.#stage === 'playing') return players.every((player) => player.absentFor(now) > LIMITS.emptyRoom);
    return now - this.#activeAt > (present.length ? LIMITS.idleLobby : LIMITS.emptyRoom);
  }

  /** Resolves once the result is stored. An unfinished game has one only if its players `abandoned` it. */
  async end({ abandoned }: { abandoned: boolean }): Promise<void> {
    if (abandoned || this.#match?.over) await this.#match?.settle(this.#storage);
  }

  #addParticipant(visitor: Visitor) {
    const participant = this.roster.add(visitor, !visitor.watch && (visitor.autostart || this.config.quick));
    const { ratingBoard } = this.#rules;
    if (ratingBoard && participant.guest) {
      this.#storage.ratings.of(participant.guest, ratingBoard.name).then(
        (rating) => {
          participant.setInitialRating(rating);
          this.#lobbyChanged = true;
        },
        (error) => logError('A rating could not be read', error),
      );
    }
    return participant;
  }

  /** Returns the reason if the message is refused. */
  #handle(sender: Participant, { type, body }: Message, now: number): RoomRefusalReason | void {
    const match = this.#match;
    switch (type) {
      case 'ping':
        return sender.send('pong', body);
      case 'order':
        if (!match) return 'not-playing';
        return sender.send('verdict', { id: body.id, verdict: match.dispatch(sender, body.command, now) });
      case 'resync':
        if (!match) return 'not-playing';
        match.flush(now);
        return match.sendGame(sender);
      case 'ready':
        if (sender.seat === null || this.#stage === 'playing') return 'not-playing';
        sender.setReady(body);
        return this.#noteActivity(now);
      case 'name':
        if (match) return 'not-playing';
        this.roster.rename(sender, body);
        return this.#noteActivity(now);
      case 'watch':
        if (match) return 'not-playing';
        if (body) sender.setWantsSeat(false);
        else if (!this.roster.requestSeat(sender)) return 'room-full';
        sender.setReady(!body && (sender.ready || this.config.quick));
        return this.#noteActivity(now);
    }
  }

  #noteActivity(now: number) {
    if (this.#stage === 'waiting') this.roster.reseat();
    this.#activeAt = now;
    this.#lobbyChanged = true;
  }

  /** A rematch needs only the fewest players that the game allows. With fewer, it waits in the lobby. */
  #startIfReady(now: number) {
    const { roster, config } = this;
    const rematch = !!this.#match?.settled && allReady(roster.players.filter(({ present }) => present));
    if (rematch) {
      this.#stage = 'waiting';
      this.#match = null;
      this.#noteActivity(now);
    }
    const needed = rematch ? this.#rules.kind.players.min : config.terms.players;
    if (this.#match || roster.players.length < needed || !allReady(roster.players)) return;
    this.#rounds++;
    const match = new Match(this.#rounds, this.#rules, config.terms, roster, now);
    this.#match = match;
    this.#stage = 'playing';
    this.#sendLobby();
    match.sendGame(...roster.participants);
  }

  #finish(match: Match, now: number) {
    this.#stage = 'over';
    this.#noteActivity(now);
    this.#sendLobby();
    void match.settle(this.#storage).then(() => {
      this.#lobbyChanged = true;
    });
  }

  #sendLobby() {
    this.#lobbyChanged = false;
    const { participants } = this.roster;
    const members = participants.map((participant) => participant.toMember());
    for (const [you, participant] of participants.entries())
      participant.send('lobby', { ...this.config, stage: this.#stage, members, you });
  }
}
