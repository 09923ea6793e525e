import { asDukesError, DukesError } from '../../engine/error.ts';
import { readStory, type Chapter, type Story } from '../../engine/story.ts';
import type { OpenedGame } from '../launcher.ts';
import type { Entry } from '../saves/entries.ts';
import type { Services } from '../services.ts';
import {
  chapterOrigin,
  chapterSignature,
  ShownStories,
  type ChapterRef,
  type StorySource,
} from './chapter-origin.ts';
import type { Wins } from './progress-record.ts';
import { progressOf, type StoryProgress } from './progress.ts';

/** A chapter is open once the one before it is won. One that was won stays open, wherever an author moves it. */
export const isOpen = ({ chapters }: Story, wins: Wins, index: number): boolean =>
  !index || wins.has(chapters[index].key) || wins.has(chapters[index - 1].key);

/** Shows one story, and begins its chapters. */
export class StoryPlayer {
  readonly story: Story;
  readonly #services: Services;
  readonly #source: StorySource;

  constructor(services: Services, content: Record<string, unknown>, source: StorySource) {
    this.story = readStory(content);
    this.#services = services;
    this.#source = source;
  }

  get progress(): StoryProgress {
    return progressOf(this.#services, this.story.id);
  }

  /** Within a task: shows the story's page. Storage that fails is reported, and the story can still be played. */
  async show(): Promise<void> {
    const { tag, launcher, session, instances } = this.#services;
    const views = await (await launcher.files()).views();
    await tag.attempt(() => this.progress.sync());
    instances.get(ShownStories).set(this.story.id, this);
    session.showStartScreen(views.storyScreen(this));
  }

  /** A fault in a chapter says which chapter that is. */
  async read(chapter: Chapter): Promise<OpenedGame> {
    const { tag, launcher } = this.#services;
    const files = await launcher.files();
    // With events, even none, a chapter that is only a game's options is a scenario all the same.
    const content = { events: [], ...chapter.scenario };
    try {
      const document = { kind: 'scenario', mode: chapter.mode, content } as const;
      return await files.readDocument(document, { isSource: this.#source === 'src' });
    } catch (thrown) {
      const error = asDukesError(thrown);
      if (error.code === 'download-failed') throw error;
      const facts = {
        ...error.facts,
        chapter: this.story.chapters.indexOf(chapter) + 1,
        cause: tag.explain(error),
      };
      throw new DukesError(error.code, `Chapter ${facts.chapter}: ${error.message}`, facts, 'in-chapter');
    }
  }

  play(chapter: Chapter): Promise<void> {
    const { launcher } = this.#services;
    const restart = (): Promise<void> =>
      launcher.enqueue(async () => {
        const origin = chapterOrigin(this.#services, this.#refer(chapter));
        launcher.begin(await this.read(chapter), { ...origin, restart });
      });
    return launcher.assisted(restart());
  }

  /** The task that begins or continues the chapter after this one. It is not offered once that is won. */
  playAfter(key: string): (() => Promise<void>) | undefined {
    const { chapters } = this.story;
    const next = chapters.find((_, index) => chapters[index - 1]?.key === key);
    if (!next || this.progress.wins$.value.has(next.key)) return undefined;
    return async () => {
      const entry = (await this.unfinished().catch(() => undefined))?.get(next);
      return entry ? this.#services.saves.enqueue((games) => games.loadEntry(entry)) : this.play(next);
    };
  }

  /** The newest autosave of each chapter that was left unfinished. */
  unfinished(): Promise<Map<Chapter, Entry>> {
    const { chapters } = this.story;
    return this.#services.saves.use(async (games) => {
      const entries: Entry[] = [];
      for (const mode of new Set(chapters.map(({ mode }) => mode))) entries.push(...(await games.list(mode)));
      const found = chapters.flatMap((chapter): [Chapter, Entry][] => {
        const wanted = chapterSignature(this.#refer(chapter));
        const entry = entries.find(({ kind, signature }) => kind === 'auto' && signature === wanted);
        return entry ? [[chapter, entry]] : [];
      });
      return new Map(found);
    });
  }

  #refer({ key }: Chapter): ChapterRef {
    return { story: this.story.id, key, source: this.#source };
  }
}
