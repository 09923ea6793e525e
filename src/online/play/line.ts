import { Client, type Room, type SeatReservation } from 'colyseus.js';
import {
  ROOM_TYPE,
  type ClientMessages,
  type ServerMessages,
  type JoinRequest,
} from '../../protocol/messages.ts';

/** Milliseconds between pings, and how many may go unanswered by any message before the line counts as dead. */
const PING_EVERY = 2000;
const MOST_UNANSWERED = 3;
/** Milliseconds that the server has to let a page in. */
const PATIENCE = 8000;

export type Message = { [Type in keyof ServerMessages]: [Type, ServerMessages[Type]] }[keyof ServerMessages];

export interface Ears {
  hear(message: Message): void;
  /** Called once, unless the page hangs up first, with the server's words or with none. */
  drop(reason: string): void;
}

export interface Line {
  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void;
  hangUp(): void;
}

/** One connection to a room. Nothing of it outlives a drop or `hangUp`. */
export function dial(address: { http: string; ws: string }, knock: JoinRequest, ears: Ears): Line {
  const ended = new AbortController();
  let room: Room | undefined;
  let joined = false;
  let unanswered = 0;
  const patience = setTimeout(() => drop(), PATIENCE);
  // Pings are counted rather than timed, since a hidden tab's timers run late.
  const pinging = setInterval(() => {
    if (!joined) return;
    if (unanswered++ < MOST_UNANSWERED) send('ping', unanswered);
    else drop();
  }, PING_EVERY);

  function send(type: string, message: unknown): void {
    if (joined && room?.connection.isOpen) room.send(type, message);
  }

  function close(): void {
    ended.abort();
    clearTimeout(patience);
    clearInterval(pinging);
    room?.connection?.close();
  }

  function drop(reason = ''): void {
    if (ended.signal.aborted) return;
    close();
    ears.drop(reason);
  }

  /** Colyseus hands a room over only once it is joined, too late to hang up on one that is slow to answer. */
  class Caller extends Client {
    protected override createRoom<State>(name: string): Room<State> {
      const made = (room = super.createRoom<State>(name));
      made.onMessage('*', (type, message) => {
        unanswered = 0;
        clearTimeout(patience);
        if (!ended.signal.aborted) ears.hear([type, message] as Message);
      });
      made.onLeave((_code, reason) => drop(reason));
      return made;
    }
  }

  /** Asked for here, since Colyseus's own request sends the site's cookies and cannot be called off. */
  async function enter(): Promise<void> {
    const response = await fetch(`${address.http}/matchmake/joinOrCreate/${ROOM_TYPE}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(knock),
      credentials: 'omit',
      signal: ended.signal,
    });
    const answer = (await response.json()) as SeatReservation & { error?: string; reason?: string };
    if (!answer.room) return drop(answer.reason ?? answer.error);
    if (ended.signal.aborted) return;
    await new Caller(address.ws).consumeSeatReservation(answer);
    joined = true;
  }

  enter().catch((error: Error) => drop(error.message));
  return {
    send,
    hangUp() {
      if (joined && room?.connection.isOpen) void room.leave();
      close();
    },
  };
}
