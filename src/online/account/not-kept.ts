import { DukesError } from '../../engine/error.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** What the player and the page are told when a campaign could not be synced. */
export const notKept = (tag: TagContext, cause: DukesError): DukesError =>
  new DukesError('campaign-not-kept', `The campaign is not kept on the server. ${cause.message}`, {
    cause: tag.explain(cause),
  });
