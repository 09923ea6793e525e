import chronicle from '../../../demo/stories/chronicle.json';
import type { Services } from '../services.ts';
import { StoryPlayer } from './story-player.ts';

/** Shows the package's own story. Its tests have checked its chapters, so each game is downloaded only when it is reached. */
export default function showChronicle(services: Services): Promise<void> {
  return services.launcher.enqueue(() => new StoryPlayer(services, chronicle, 'chronicle').show());
}
