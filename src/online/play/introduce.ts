import type { DukesError } from '../../engine/error.ts';
import type { Session } from '../../runtime/session.ts';
import { accountOf, guestOf } from '../account/guest.ts';
import type { Knock } from '../protocol.ts';
import type { Wish } from './terms.ts';

/** Who knocks: the player's guest, under any name that they have just typed. */
export async function introduce(session: Session, wish: Wish): Promise<Pick<Knock, 'token' | 'name'>> {
  const { table } = session;
  const unlessUnreachable = (error: DukesError): DukesError => {
    if (error.code === 'server-unreachable') throw error;
    return error;
  };
  if (wish.name) {
    await table.language.need(['account']);
    const refusal = await accountOf(session).rename(wish.name).catch(unlessUnreachable);
    if (refusal) table.tell(table.explain(refusal));
    wish.name = undefined;
  }
  const guest = await guestOf(session).catch(unlessUnreachable);
  // A server that makes no more guests may still seat a stranger.
  return 'token' in guest ? guest : { token: null, name: table.setup.get('playerName') };
}
