import type { DukesError } from '../../engine/error.ts';
import type { Online } from '../index.ts';
import { accountOf, guestOf } from '../account/guest.ts';
import type { JoinRequest } from '../../protocol/messages.ts';

function unlessUnreachable(error: DukesError): DukesError {
  if (error.code === 'server-unreachable') throw error;
  return error;
}

/** Gives the guest any name that the player has typed. It stays a draft while the server cannot be reached. */
export async function takeName(online: Online): Promise<void> {
  const { tag } = online;
  const account = accountOf(online);
  const name = account.draft?.trim();
  if (!name || account.givenName) return;
  const refusal = await account.rename(name).catch(unlessUnreachable);
  if (!refusal) return;
  // A guest that the server has forgotten is made anew, under this name.
  if (refusal.code !== 'guest-forgotten') account.draft = null;
  await tag.language.load(['account']);
  tag.notify(tag.explain(refusal));
}

/** Who knocks: the player's guest, under any name that they have just typed. */
export async function introduce(online: Online): Promise<Pick<JoinRequest, 'token' | 'name'>> {
  await takeName(online);
  const guest = await guestOf(online).catch(unlessUnreachable);
  // A server that makes no more guests may still seat a stranger.
  return 'token' in guest ? guest : { token: null, name: online.tag.settings.get('playerName') };
}
