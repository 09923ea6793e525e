import { DukesError } from '../../engine/error.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** What the player and the page are told when a campaign could not be synced. */
export const notKept = (tag: TagContext, cause: DukesError): DukesError =>
  new DukesError('campaign-not-kept', `The campaign is not kept on the server. ${cause.message}`, {
    cause: tag.explain(cause),
  });

/** A sync that will be tried again by itself is no reason to interrupt play, so only the host page hears of it. */
export function tellPageNotKept(tag: TagContext, cause: DukesError): void {
  const { code, message } = notKept(tag, cause);
  tag.emit('error', { code, message });
}
