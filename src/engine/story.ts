// A story: scenarios of any games, which are played in order.
import * as v from 'valibot';
import { demandVersion } from './damage.ts';
import { asKeyword, badOption, keyword, list, readOptions, whole } from './fields.ts';
import { isRecord } from './guards.ts';
import { textIn, type LocalText } from './local-text.ts';
import { SCENARIO_ENTRIES } from './scenario.ts';
import { localText, MAX_NAME } from './text-options.ts';
import { fingerprint } from './text.ts';

export const STORY_FORMAT = 'dukes-of-the-realm-story';
export const STORY_VERSION = 1;
export const MAX_CHAPTERS = 100;

const { $schema, id, title, briefing, epilogue } = SCENARIO_ENTRIES;

/** A story whose chapters each fit a schema. */
export const storySchema = <T extends v.GenericSchema>(chapter: T) =>
  v.strictObject({
    $schema,
    format: keyword([STORY_FORMAT]),
    version: whole(1, STORY_VERSION),
    id: v.pipe(v.string(), v.trim(), v.minLength(1, `1…${MAX_NAME}`), v.maxLength(MAX_NAME)),
    title: localText(MAX_NAME),
    briefing,
    epilogue,
    chapters: list(chapter, 1, MAX_CHAPTERS),
  });

/** What can be checked of a chapter without its game's rules. */
const outline = v.looseObject({ mode: v.string(), id, title, briefing, epilogue });

export interface Chapter {
  /** What its progress is kept under, wherever it comes in the story. */
  key: string;
  mode: string;
  title?: LocalText;
  scenario: Record<string, unknown>;
}

export interface Story {
  id: string;
  title: LocalText;
  briefing?: LocalText;
  epilogue?: LocalText;
  chapters: Chapter[];
}

export const isStory = (content: unknown): content is Record<string, unknown> =>
  isRecord(content) && asKeyword(content.format) === STORY_FORMAT;

/** Checks a story, but not yet its chapters' own options, which take their games' rules. */
export function readStory(content: Record<string, unknown>): Story {
  demandVersion(content.version, STORY_VERSION, 'version');
  const { id, title, briefing, epilogue, chapters } = readOptions(storySchema(outline), content);
  const ids = chapters.map((chapter) => chapter.id);
  const repeat = ids.findIndex((each, index) => each && ids.indexOf(each) < index);
  if (repeat >= 0)
    throw badOption(`chapters.${repeat}.id`, `≠ chapters.${ids.indexOf(ids[repeat])}.id`, `"${ids[repeat]}"`);

  const seen = new Map<string, number>();
  const keyOf = (name: string): string => {
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return seen.get(name)! > 1 ? `${name} (${seen.get(name)})` : name;
  };
  return {
    id,
    title,
    briefing,
    epilogue,
    chapters: chapters.map((scenario) => ({
      key: keyOf(scenario.id || textIn(scenario.title, 'en') || fingerprint(JSON.stringify(scenario))),
      mode: asKeyword(scenario.mode),
      title: scenario.title,
      scenario,
    })),
  };
}
