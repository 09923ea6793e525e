import { Client, type Room, type SeatReservation } from 'colyseus.js';
import { ROOM_TYPE, type JoinRequest } from '../../protocol/messages.ts';
import type { Connection, ServerMessage } from './connection.ts';

const PING_INTERVAL_MS = 2000;
/** The connection counts as lost when no message at all has followed this many pings. */
const MAX_UNANSWERED_PINGS = 3;
/** A server may hold a join for 7 seconds, until the process that had the room is known to be dead. */
const JOIN_TIMEOUT_MS = 12_000;

interface SocketListener {
  onMessage(message: ServerMessage): void;
  /** Called once, unless the page closes the socket first. The reason is the server's, or empty. */
  onClose(reason: string): void;
}

/** Joins a room through Colyseus. No timer, request or socket outlives the connection. */
export function openSocket(
  address: { http: string; ws: string },
  request: JoinRequest,
  listener: SocketListener,
): Connection {
  const ended = new AbortController();
  let room: Room | undefined;
  let joined = false;
  let unansweredPings = 0;
  const joinTimer = setTimeout(() => fail(), JOIN_TIMEOUT_MS);
  let pingTimer: ReturnType<typeof setTimeout> | undefined;

  /**
   * Pings are counted rather than timed, since a hidden tab's timers run late. Each `pong` sets the timer anew,
   * because there an interval, or a chain of five timers, may run only once a minute.
   */
  function schedulePing(): void {
    clearTimeout(pingTimer);
    if (ended.signal.aborted) return;
    pingTimer = setTimeout(() => {
      if (unansweredPings++ >= MAX_UNANSWERED_PINGS) return fail();
      send('ping', unansweredPings);
      schedulePing();
    }, PING_INTERVAL_MS);
  }

  function send(type: string, message: unknown): void {
    if (joined && room?.connection.isOpen) room.send(type, message);
  }

  function dispose(): void {
    ended.abort();
    clearTimeout(joinTimer);
    clearTimeout(pingTimer);
    room?.connection?.close();
  }

  function fail(reason = ''): void {
    if (ended.signal.aborted) return;
    dispose();
    listener.onClose(reason);
  }

  /** Colyseus hands a room over only once it is joined, too late to close one that is slow to answer. */
  class RoomCapturingClient extends Client {
    protected override createRoom<State>(name: string): Room<State> {
      const created = super.createRoom<State>(name);
      room = created;
      created.onMessage('*', (type, message) => {
        unansweredPings = 0;
        clearTimeout(joinTimer);
        if (type === 'pong') schedulePing();
        if (!ended.signal.aborted) listener.onMessage([type, message] as ServerMessage);
      });
      created.onLeave((_code, reason) => fail(reason));
      return created;
    }
  }

  /** Colyseus's own request would send the site's cookies, and cannot be aborted. */
  async function join(): Promise<void> {
    const response = await fetch(`${address.http}/matchmake/joinOrCreate/${ROOM_TYPE}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
      credentials: 'omit',
      signal: ended.signal,
    });
    const answer = (await response.json()) as SeatReservation & { error?: string; reason?: string };
    if (!answer.room) return fail(answer.reason ?? answer.error);
    if (ended.signal.aborted) return;
    await new RoomCapturingClient(address.ws).consumeSeatReservation(answer);
    joined = true;
    schedulePing();
  }

  join().catch((error: Error) => fail(error.message));
  return {
    send,
    close({ leaving }) {
      if (leaving && joined && room?.connection.isOpen) void room.leave();
      dispose();
    },
  };
}
