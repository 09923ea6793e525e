import type { DukesError } from '../../engine/error.ts';
import type { JoinRequest } from '../../protocol/messages.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Account } from './account.ts';

export type Identity = Pick<JoinRequest, 'token' | 'name'>;

/** Resolves to the error that a request failed with, if any. It rejects only if the server was not reached. */
async function refusalOf(request: Promise<unknown>): Promise<DukesError | undefined> {
  try {
    await request;
  } catch (error) {
    if ((error as DukesError).code === 'server-unreachable') throw error;
    return error as DukesError;
  }
}

/** Gives the guest any name that the player has typed. It stays a draft while the server cannot be reached. */
export async function submitDraftName(tag: TagContext, { naming }: Account): Promise<void> {
  const name = naming.draft?.trim();
  if (!name || naming.siteName) return;
  const refusal = await refusalOf(naming.rename(name));
  if (!refusal) return;
  // A guest that the server has forgotten is made anew, under this name.
  if (refusal.code !== 'guest-forgotten') naming.setDraft(null);
  await tag.language.load(['account']);
  tag.notify(tag.explain(refusal));
}

async function verifiedGuest(tag: TagContext, account: Account): Promise<Identity> {
  await tag.language.load(['account']);
  if (account.guest) await refusalOf(account.refresh());
  if (account.erased) return { token: null, name: account.naming.intended ?? null };
  const { token, name } = await account.ensureGuest();
  return { token, name: account.naming.siteName ?? name };
}

/** Who joins a room: a guest that the server knows, under any name that the player has just typed. */
export async function identify(tag: TagContext, account: Account): Promise<Identity> {
  await submitDraftName(tag, account);
  const guest = verifiedGuest(tag, account);
  // A server that makes no more guests may still seat a player who has none.
  return (await refusalOf(guest)) ? { token: null, name: tag.settings.get('playerName') } : guest;
}
