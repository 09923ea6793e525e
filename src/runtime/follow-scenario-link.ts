import { asDukesError, DukesError } from '../engine/error.ts';
import { readDocument } from '../engine/read.ts';
import { linkedScenario } from './scenario-link.ts';
import type { Services } from './services.ts';

/** Within a task: puts the scenario in the page's address in play. After a bad link, the tag opens as usual. */
export async function followScenarioLink({ tag, launcher }: Services): Promise<void> {
  const { settings } = tag;
  try {
    const text = await linkedScenario(tag.element);
    const { kind, mode } = readDocument(text);
    if (kind !== 'scenario' || !settings.modes.includes(mode))
      throw new DukesError(
        'bad-link',
        'This link holds no scenario of a game on offer here.',
        {},
        'link-foreign',
      );
    await launcher.assisted((await launcher.files()).open(text));
    // The tag would otherwise go on to start a game of its own in this one's place.
    settings.choose({ autostart: false });
  } catch (error) {
    if (asDukesError(error).code === 'download-failed') throw error;
    await tag.language.load(['files', 'editor']);
    void launcher.reportAfterStart(error);
  }
}
