import { DukesError } from '../../engine/error.ts';
import type { ClientMessages, JoinRequest, ServerMessages } from '../../protocol/messages.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Accounts } from '../account/accounts.ts';
import { addressOf } from '../account/address.ts';
import { identify, type Identity } from '../account/identity.ts';
import { roomError } from './room-error.ts';

export type ServerMessage = {
  [Type in keyof ServerMessages]: [Type, ServerMessages[Type]];
}[keyof ServerMessages];

/** One connection to a room. Once it is lost or closed, it sends nothing and its listener hears nothing. */
export interface Connection {
  send<Type extends keyof ClientMessages>(type: Type, message: ClientMessages[Type]): void;
  /** `leaving` tells the server that the page will not be back, so that it holds no seat in a lobby. */
  close(manner: { leaving: boolean }): void;
}

export interface ConnectionListener {
  onMessage(message: ServerMessage): void;
  /** Called at most once, and not after `close`. */
  onLost(error: DukesError): void;
}

export type Connect = (
  request: Omit<JoinRequest, keyof Identity>,
  listener: ConnectionListener,
) => Connection;

/** Connects as the player's guest, once Colyseus's client has been downloaded. */
export function guestConnector(tag: TagContext, accounts: Accounts, server: string): Connect {
  return (request, { onMessage, onLost }) => {
    let connection: Connection | undefined;
    let closed = false;

    async function open(): Promise<void> {
      const account = accounts.require();
      const [{ openSocket }, identity] = await Promise.all([
        tag.download(() => import('./room-client.ts')),
        identify(tag, account),
      ]);
      if (closed) return;
      const onClose = (reason: string): void => onLost(roomError(reason, server));
      connection = openSocket(addressOf(server), { ...request, ...identity }, { onMessage, onClose });
    }

    open().catch((error: unknown) => {
      if (!closed) onLost(error instanceof DukesError ? error : roomError('server-unreachable', server));
    });
    return {
      send: (type, message) => connection?.send(type, message),
      close(manner) {
        closed = true;
        connection?.close(manner);
      },
    };
  };
}
