import type { Rules } from '../../engine/contract.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** The rules by which a room plays a game: all of them, where the main script holds only some. */
export const roomRules = async (tag: TagContext, { rules, fullRules }: GameModule): Promise<Rules> =>
  fullRules ? tag.download(fullRules.load) : rules;
