// What draws scenarios and stories: a lazy part, which comes with the first of them.
import { html } from 'lit';
import type { ScenarioViews } from '../../runtime/scenario-views.ts';
import { define } from '../../ui/define.ts';
import { Cover } from './cover.ts';
import { GoalBar } from './goal-bar.ts';
import { ScenarioText } from './scenario-text.ts';
import { StoryScreen } from './story-screen.ts';
import { Verdict } from './verdict.ts';

define({
  'dukes-cover': Cover,
  'dukes-goal-bar': GoalBar,
  'dukes-scenario-text': ScenarioText,
  'dukes-story': StoryScreen,
  'dukes-verdict': Verdict,
});

const views: ScenarioViews = {
  cover: (name) => html`<dukes-cover .name=${name}></dukes-cover>`,
  storyScreen: (player) => html`<dukes-story .player=${player}></dukes-story>`,
};

export default views;
