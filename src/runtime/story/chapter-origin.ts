import { filter, take } from 'rxjs';
import { DukesError } from '../../engine/error.ts';
import { isRecord } from '../../engine/guards.ts';
import type { BaseStore } from '../base-store.ts';
import type { Origin } from '../launcher.ts';
import type { Services } from '../services.ts';
import { progressOf } from './progress.ts';
import type { StoryPlayer } from './story-player.ts';

const SOURCES = ['chronicle', 'src', 'file'] as const;
/** Where a story can be found again. */
export type StorySource = (typeof SOURCES)[number];

/** Which chapter a game is. It is stored with the game's saves, as the extra `chapter`. */
export interface ChapterRef {
  story: string;
  key: string;
  source: StorySource;
}

/** The stories that a tag has shown, by id. */
export class ShownStories extends Map<string, StoryPlayer> {}

/** Undefined for any other game, or if it is damaged. */
export function storedChapter(extras: unknown): ChapterRef | undefined {
  const chapter = isRecord(extras) && extras.chapter;
  if (!isRecord(chapter) || typeof chapter.story !== 'string' || typeof chapter.key !== 'string')
    return undefined;
  return {
    story: chapter.story,
    key: chapter.key,
    source: SOURCES.find((each) => each === chapter.source) ?? 'file',
  };
}

/** Tells a chapter's autosaves from all others. */
export const chapterSignature = ({ story, key }: ChapterRef): string =>
  JSON.stringify([[], false, null, { story, key }]);

/** Only a win of the player's own counts. */
function recordWin(services: Services, { story, key }: ChapterRef, store: BaseStore): void {
  const { game, snapshot$, playable } = store;
  if (!playable || game.bots[snapshot$.value.seat]) return;
  const progress = progressOf(services, story);
  snapshot$
    .pipe(
      filter(({ outcome }) => outcome === 'won'),
      take(1),
    )
    .subscribe((snapshot) => {
      void services.tag.attempt(async () => {
        const { module } = services.session;
        await progress.add(new Map([[key, module?.score?.(snapshot) ?? 0]]));
      });
    });
}

/** A chapter that was continued in a later visit has to find its story again. */
async function showStory(services: Services, { story, source }: ChapterRef): Promise<void> {
  const { tag, launcher, instances } = services;
  const shown = instances.get(ShownStories).get(story);
  if (shown) return launcher.enqueue(() => shown.show());
  if (source === 'chronicle') return (await tag.download(() => import('./chronicle.ts'))).default(services);
  if (source === 'src' && tag.settings.get('src')) return launcher.newGame();
  throw new DukesError('story-gone', 'Import the story’s file again to go on. Its progress is kept.');
}

/** What makes a game a chapter, new or loaded: its win is recorded, and it leads back to its story. */
export const chapterOrigin = (services: Services, chapter: ChapterRef): Origin => ({
  signature: chapterSignature(chapter),
  extras: { chapter },
  back: { label: 'story.chapters', show: () => showStory(services, chapter) },
  next: () => services.instances.get(ShownStories).get(chapter.story)?.playAfter(chapter.key),
  follow: (store) => recordWin(services, chapter, store),
});
