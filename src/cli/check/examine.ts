import { restoreGame } from '../../engine.ts';
import { asDukesError } from '../../engine/error.ts';
import { isRecord } from '../../engine/guards.ts';
import { textIn, type LocalText } from '../../engine/local-text.ts';
import { asDocument } from '../../engine/read.ts';
import { isStory, readStory } from '../../engine/story.ts';
import { decodeText, parseFile } from '../../engine/text.ts';
import type { Fault, Search } from './fault.ts';
import { placesOf, type Place } from './places.ts';
import { scenarioFaults } from './scenario-faults.ts';
import { storyFaults } from './story-faults.ts';

export const MAX_FAULTS = 100;

export interface Findings {
  /** In the order of the file. */
  faults: (Fault & { place?: Place })[];
  /** Whether the search was given up, with more faults to come. */
  hasMore: boolean;
  /** What the file is, if it has no fault. */
  summary?: string;
}

function titled(title: LocalText | undefined): string {
  const words = textIn(title, 'en').trim();
  return words && `, "${words}"`;
}

/** A story whose `format` is missing or misspelt still shows what it is. */
const looksLikeStory = (content: unknown): content is Record<string, unknown> =>
  isStory(content) || (isRecord(content) && 'chapters' in content && !('mode' in content));

/** Yields each fault. What it returns is for a file with none: that opens the file, and says what it is or throws. */
function* search(bytes: Uint8Array): Search<() => string> {
  const content = parseFile(bytes);
  if (looksLikeStory(content)) {
    yield* storyFaults(content);
    return () => {
      const { title, chapters } = readStory(content);
      return `a story of ${chapters.length} chapter${chapters.length > 1 ? 's' : ''}${titled(title)}`;
    };
  }
  if (isRecord(content) && !('format' in content)) {
    yield* scenarioFaults(content, []);
    return () => `a scenario of ${asDocument(content).mode}${titled(content.title as LocalText | undefined)}`;
  }
  return () => {
    const { kind, mode } = asDocument(content);
    const game = restoreGame(bytes);
    return `a ${kind} of ${mode}${game.tape ? '' : `, on turn ${game.snapshot().turn}`}`;
  };
}

function inFileOrder(bytes: Uint8Array, faults: Fault[]): Findings['faults'] {
  if (!faults.some(({ path }) => path)) return faults;
  const paths = faults.map(({ path }) => path ?? []);
  const places = placesOf(decodeText(bytes), paths);
  const placed = faults.map((fault, index) => ({ ...fault, place: places[index] }));
  return placed.sort(({ place: a }, { place: b }) => (a && b ? a.line - b.line || a.column - b.column : 0));
}

/** Checks a scenario, a story, a save or a replay. */
export function examine(bytes: Uint8Array): Findings {
  const faults: Fault[] = [];
  let hasMore = false;
  try {
    const steps = search(bytes);
    let step = steps.next();
    for (; !step.done && faults.length < MAX_FAULTS; step = steps.next()) faults.push(step.value);
    if (step.done && !faults.length) return { faults, hasMore, summary: step.value() };
    hasMore = !step.done;
  } catch (error) {
    const { code, message, facts } = asDukesError(error);
    if (code === 'not-json') {
      const place = { line: Number(facts.line), column: Number(facts.column) };
      return { faults: [{ message, place }], hasMore };
    }
    faults.push({ message, path: facts.field === undefined ? undefined : String(facts.field).split('.') });
  }
  return { faults: inFileOrder(bytes, faults), hasMore };
}
