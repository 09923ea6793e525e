import type { TagContext } from '../../../runtime/tag-context.ts';
import type { DukedomCommand, DukedomSnapshot } from '../rules/types.ts';

/** A panel's main button. If it would surely end the reign, its first press only arms it. */
export interface MainButton {
  armed: boolean;
  onPress(): void;
}

/** What the scene passes to the templates of its panels. */
export interface PanelContext extends Pick<TagContext, 't' | 'number'> {
  snapshot: DukedomSnapshot;
  /** The language in which typed numbers are read. */
  locale: string;
  /** False for a spectator, and once the reign is over. */
  canPlay: boolean;
  dispatch(command: DukedomCommand): void;
}
