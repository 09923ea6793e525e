import { ClientState, Protocol, type Client } from '@colyseus/core';
import { unpack } from '@colyseus/msgpackr';
import type { ServerMessages } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { Allowance } from './allowance.ts';
import { LIMITS } from './limits.ts';
import type { Parcel } from './messages.ts';
import type { Line } from './roster.ts';

/** WebSocket's close code for a breach of policy. */
const POLICY = 1008;
/** MessagePack begins a short string with this plus its length. */
const SHORT_STRING = 0xa0;

/** Reads a Colyseus frame: its code, the message's type, then the body. */
export function decode(frame: Buffer): Parcel {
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

/** A page's WebSocket, which is cut if the page floods it or does not read it. */
export class SocketLine implements Line {
  readonly #client: Client;
  readonly #socket: { bufferedAmount: number; terminate(): void };
  readonly #frames = new Allowance(LIMITS.frames);
  readonly #openedAt = performance.now();
  #closed = false;

  constructor(client: Client) {
    this.#client = client;
    this.#socket = client.ref as Client['ref'] & { bufferedAmount: number; terminate(): void };
  }

  send<Type extends keyof ServerMessages>(type: Type, body: ServerMessages[Type]): void {
    // Colyseus holds messages back until the page has answered its greeting.
    const mute =
      this.#client.state === ClientState.JOINING && performance.now() - this.#openedAt > LIMITS.handshake;
    if (mute || this.#socket.bufferedAmount > LIMITS.unreadBytes) this.#socket.terminate();
    else if (!this.#closed) this.#client.send(type, body);
  }

  close(reason: RoomRefusalReason): void {
    this.send('refused', { reason });
    this.#closed = true;
    this.#client.leave(POLICY, reason);
  }

  accepts(frame: Buffer, now: number): boolean {
    if (!this.#closed && !this.#frames.spend(now, 1 + (frame.length >> 10))) this.close('too-fast');
    return !this.#closed;
  }
}
