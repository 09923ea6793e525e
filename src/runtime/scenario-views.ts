import type { TemplateResult } from 'lit';
import type { LocalText } from '../engine/local-text.ts';
import type { StoryPlayer } from './story/story-player.ts';

/** What the layers above draw for scenarios and stories. Once it is downloaded, their elements are defined. */
export interface ScenarioViews {
  /** What the title screen says of the tag's own scenario or story. */
  cover(title: LocalText): TemplateResult;
  storyScreen(player: StoryPlayer): TemplateResult;
}
