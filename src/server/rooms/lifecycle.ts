import { isDeepStrictEqual } from 'node:util';
import type { Lobby } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { MATCHES } from '../catalog.ts';
import { logError } from '../log.ts';
import type { Storage } from '../storage/index.ts';
import { CHECKPOINT_VERSION, type RoomCheckpoint, type RoomConfig } from './checkpoint.ts';
import type { Connection } from './connection.ts';
import { handleMessage } from './handle-message.ts';
import type { RawMessage } from './inbox.ts';
import type { RoomJournal } from './journal.ts';
import { LIMITS } from './limits.ts';
import { Match, newMatch, type MatchRoom } from './match.ts';
import type { Participant, Visitor } from './participant.ts';
import { Roster } from './roster.ts';

const allReady = (players: readonly Participant[]) =>
  players.length > 0 && players.every(({ ready, present }) => ready && present);

/** Takes a room from lobby to game to rematch. It knows no network, and no clock but the `now` it is passed. */
export class RoomLifecycle {
  readonly config: RoomConfig;
  readonly roster: Roster;
  readonly #room: MatchRoom;
  readonly #founder: string;
  readonly #createdAt: number;
  #stage: Lobby['stage'] = 'waiting';
  /** The game being played, or just played. Null in the lobby. */
  #match: Match | null = null;
  #keepsOptions: boolean;
  #rounds: number;
  #activeAt: number;
  /** Whether the lobby has changed since it was sent. Changes within a tick are sent as one. */
  #lobbyChanged = false;

  /** A new room starts from an empty checkpoint. */
  constructor(stored: RoomCheckpoint, journal: RoomJournal, storage: Storage, now: number) {
    const { config } = stored;
    this.config = config;
    this.roster = new Roster(config.terms.players, stored.players, now);
    const onSettled = () => this.#noteChange();
    this.#room = {
      rules: MATCHES[config.match],
      options: config.terms,
      roster: this.roster,
      journal,
      storage,
      onSettled,
    };
    this.#founder = stored.founder;
    this.#createdAt = now - stored.age;
    this.#keepsOptions = stored.keepsOptions;
    this.#rounds = stored.rounds;
    this.#activeAt = now;
    if (stored.match) {
      this.#match = new Match(this.#room, stored.rounds, stored.match, now);
      this.#stage = this.#match.over ? 'over' : 'playing';
      this.#match.start();
    }
    journal.follow((time) => this.#checkpoint(time));
  }

  get stage(): Lobby['stage'] {
    return this.#stage;
  }

  /** Whether the lobby is worth keeping once it is empty: a player who was cut off may only be sending its link. */
  get keepsOptions(): boolean {
    return this.#keepsOptions;
  }

  /** Why this visitor may not join, or null. Asking for another kind of match of the same game is allowed. */
  refusalFor(visitor: Visitor): RoomRefusalReason | null {
    if (this.#isOtherGame(visitor)) return 'other-game';
    return this.roster.hasRoomFor(visitor, this.#stage === 'waiting') ? null : 'room-full';
  }

  /** Whether nobody needs this room any more, so that its name can go to the one that the visitor `wants`. */
  yieldsTo(visitor: Visitor, wants: RoomConfig): boolean {
    const { participants, present } = this.roster;
    const returning = this.roster.recognize(visitor);
    if (present.length || this.#stage === 'playing') return false;
    if (this.#stage === 'over') return !returning && !this.roster.expectsPlayers;
    const changedMind = visitor.ticket === this.#founder && !isDeepStrictEqual(wants, this.config);
    return (changedMind || this.#isOtherGame(visitor)) && participants.every((other) => other === returning);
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

  /** In the lobby of a named room, a seat is held for a while for someone who did not leave `onPurpose`. */
  leave(participant: Participant, now: number, onPurpose: boolean): void {
    participant.disconnect(now);
    const givesUpSeat = this.#stage === 'waiting' && (onPurpose || this.config.quick);
    if (participant.seat !== null && givesUpSeat) this.#keepsOptions = false;
    if (participant.seat === null || givesUpSeat) this.roster.remove(participant);
    this.#noteActivity(now);
  }

  receive(sender: Participant, raw: RawMessage, now: number): void {
    const { roster, journal } = this.#room;
    const onChange = () => this.#noteActivity(now);
    const room = {
      roster,
      journal,
      match: this.#match,
      stage: this.#stage,
      quick: this.config.quick,
      onChange,
    };
    handleMessage(room, sender, raw, now);
  }

  tick(now: number, hasTime = () => true): void {
    const match = this.#match;
    if (this.#stage !== 'playing') this.#giveUpOnAbsent(now);
    if (match && this.#stage === 'playing') {
      match.tick(now, hasTime);
      if (match.over) this.#finish(now);
    }
    if (match?.decided) void match.settle();
    if (this.#lobbyChanged) this.#startIfReady(now);
    // A game that has just started has sent the lobby already.
    if (this.#lobbyChanged) this.#sendLobby();
  }

  /** Spectators alone do not keep a game going, or a losing player could put off the result for ever. */
  hasExpired(now: number): boolean {
    if (now - this.#createdAt > LIMITS.roomLife) return true;
    const { players, present } = this.roster;
    const patience = this.#match?.interrupted ? LIMITS.storedRoom : LIMITS.emptyRoom;
    if (this.#stage === 'playing') return players.every((player) => player.absentFor(now) > patience);
    return now - this.#activeAt > (present.length ? LIMITS.idleLobby : LIMITS.emptyRoom);
  }

  /** Resolves once the result is stored. An undecided game has one only if its players `abandoned` it. */
  async end({ abandoned }: { abandoned: boolean }): Promise<void> {
    const match = this.#match;
    if (match && (match.decided || (abandoned && !match.interrupted))) await match.settle();
  }

  #checkpoint(now: number): RoomCheckpoint {
    return {
      version: CHECKPOINT_VERSION,
      rulesVersion: this.#room.rules.rules.version,
      config: this.config,
      founder: this.#founder,
      keepsOptions: this.#keepsOptions,
      age: now - this.#createdAt,
      rounds: this.#rounds,
      players: this.roster.players.map((player) => player.toStored(now)),
      match: this.#match?.toStored() ?? null,
    };
  }

  #isOtherGame({ match }: Visitor) {
    return MATCHES[match].kind.mode !== this.#room.rules.kind.mode;
  }

  #addParticipant(visitor: Visitor) {
    const participant = this.roster.add(visitor, !visitor.watch && (visitor.autostart || this.config.quick));
    const { rules, storage } = this.#room;
    if (rules.ratingBoard && participant.guest) {
      storage.ratings.of(participant.guest, rules.ratingBoard.name).then(
        (rating) => {
          participant.setInitialRating(rating);
          this.#noteChange();
        },
        (error) => logError('A rating could not be read', error),
      );
    }
    return participant;
  }

  /** Between games, ends the wait for players whom a restart cut off, and for those whose seat is held. */
  #giveUpOnAbsent(now: number) {
    for (const player of this.roster.players) {
      if (!player.expected || player.absentFor(now) < LIMITS.resume) continue;
      player.stopExpecting();
      this.#noteChange();
    }
    if (this.#match || !this.roster.removeAbsent(now, LIMITS.heldSeat)) return;
    this.#keepsOptions = !this.config.quick;
    this.#noteActivity(now);
  }

  #noteActivity(now: number) {
    if (this.#stage === 'waiting') this.roster.reseat();
    this.#activeAt = now;
    this.#noteChange();
  }

  #noteChange() {
    this.#lobbyChanged = true;
    this.#room.journal.requestCheckpoint();
  }

  /** A rematch needs only the fewest players that the game allows. With fewer, it waits in the lobby. */
  #startIfReady(now: number) {
    const { roster, config } = this;
    const over = this.#stage === 'over' && !!this.#match?.settled && !roster.expectsPlayers;
    const rematch = over && allReady(roster.players.filter(({ present }) => present));
    if (rematch) {
      this.#stage = 'waiting';
      this.#match = null;
      roster.removeAbsent(now, 0);
      this.#noteActivity(now);
    }
    const needed = rematch ? this.#room.rules.kind.players.min : config.terms.players;
    if (this.#match || roster.players.length < needed || !allReady(roster.players)) return;
    for (const player of roster.players) player.startGame();
    const match = new Match(this.#room, ++this.#rounds, newMatch(this.#room), now);
    this.#match = match;
    this.#stage = 'playing';
    this.#noteChange();
    this.#sendLobby();
    // A page that was shown a game which a crash then undid would take its room for lost.
    this.#room.journal.afterCommit(() => match.start());
  }

  #finish(now: number) {
    this.#stage = 'over';
    this.#noteActivity(now);
    this.#sendLobby();
  }

  #sendLobby() {
    this.#lobbyChanged = false;
    const { participants } = this.roster;
    const members = participants.map((participant) => participant.toMember());
    for (const [you, participant] of participants.entries())
      participant.send('lobby', { ...this.config, stage: this.#stage, members, you });
  }
}
