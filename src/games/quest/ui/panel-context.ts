import type { TagContext } from '../../../runtime/tag-context.ts';
import type { QuestCommand, QuestSnapshot } from '../rules/types.ts';

/** What the scene passes to the templates of its panels. */
export interface PanelContext extends Pick<TagContext, 't'> {
  snapshot: QuestSnapshot;
  /** False for a spectator, and once the quest is over. */
  canPlay: boolean;
  dispatch(command: QuestCommand, click: MouseEvent): void;
}
