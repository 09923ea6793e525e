import { ClientState, Protocol, type Client } from '@colyseus/core';
import { unpack } from '@colyseus/msgpackr';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { RateLimiter } from '../rate-limiter.ts';
import type { RawMessage } from './inbox.ts';
import { LIMITS } from './limits.ts';

/** The connection to one page. */
export interface Connection {
  send<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): void;
  /** Sends the reason, and disconnects. */
  close(reason: RoomRefusalReason): void;
}

/** WebSocket's close code. */
const POLICY_VIOLATION = 1008;
/** MessagePack begins a string of under 32 bytes with this plus its length. */
const SHORT_STRING = 0xa0;

/** Reads a Colyseus frame: its code, the message's type, then the body. */
export function decodeFrame(frame: Buffer): RawMessage {
  const bytes = frame.length;
  const length = frame[1] - SHORT_STRING;
  if (frame[0] !== Protocol.ROOM_DATA || !(length >= 0 && length < 32)) return { bytes };
  const body = frame.subarray(2 + length);
  try {
    return { type: frame.toString('utf8', 2, 2 + length), body: body.length ? unpack(body) : null, bytes };
  } catch {
    return { bytes };
  }
}

/** The members of the `ws` socket that Colyseus's type for it leaves out. */
interface Socket {
  bufferedAmount: number;
  terminate(): void;
}

/** A page's WebSocket, which is closed if the page floods it or does not read it. */
export class SocketConnection implements Connection {
  readonly #client: Client;
  readonly #socket: Socket;
  readonly #frameRate = new RateLimiter(LIMITS.frames);
  readonly #openedAt = performance.now();
  #closed = false;

  constructor(client: Client) {
    this.#client = client;
    this.#socket = client.ref as Client['ref'] & Socket;
  }

  send<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): void {
    // Until the page confirms that it has joined, Colyseus queues its messages without limit.
    const neverConfirmed =
      this.#client.state === ClientState.JOINING && performance.now() - this.#openedAt > LIMITS.handshake;
    if (neverConfirmed || this.#socket.bufferedAmount > LIMITS.unreadBytes) this.#socket.terminate();
    else if (!this.#closed) this.#client.send(type, body);
  }

  close(reason: RoomRefusalReason): void {
    this.send('refused', { reason });
    this.#closed = true;
    this.#client.leave(POLICY_VIOLATION, reason);
  }

  /** Counts a frame against the rate, and says whether it should be read. */
  accepts(frame: Buffer, now: number): boolean {
    const cost = 1 + Math.floor(frame.length / 1024);
    if (!this.#closed && !this.#frameRate.tryTake({ cost, now })) this.close('too-fast');
    return !this.#closed;
  }
}
