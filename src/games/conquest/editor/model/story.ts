// Edits of what a scenario tells and asks: its texts, its events and its goal.
import type { LocalText } from '../../../../engine/local-text.ts';
import { prizesOf } from '../../rules/prizes.ts';
import type { Goal } from '../../rules/types.ts';
import { patch, patchOptional, type Draft, type DraftEvent } from './draft.ts';
import { pictureOf } from './layout.ts';

const FIRST_TURNS = 600;
const BETWEEN_EVENTS = 100;

/** The language being written, and the author's own, which a text without languages is taken to be in. */
export interface Writing {
  language: string;
  own: string;
}

/** What has been written in exactly that language. */
export const wordsIn = (text: LocalText | undefined, { language, own }: Writing): string =>
  (typeof text === 'object' ? text[language] : language === own ? text : '') ?? '';

/** A text with new words in one language. Every other language stays as it is. */
export function rewrite(text: LocalText | undefined, writing: Writing, words: string): LocalText | undefined {
  const { language, own } = writing;
  if (typeof text !== 'object' && language === own) return words || undefined;
  const versions = typeof text === 'object' ? text : text ? { [own]: text } : {};
  return patchOptional(versions, { [language]: words || undefined });
}

export function languagesOf({ title, briefing, epilogue, events = [] }: Draft): string[] {
  const texts = [title, briefing, epilogue, ...events.map(({ say }) => say)];
  return [...new Set(texts.flatMap((text) => (typeof text === 'object' ? Object.keys(text) : [])))];
}

export function addEvent(draft: Draft): Draft {
  const { events = [] } = draft;
  return { ...draft, events: [...events, { turn: (events.at(-1)?.turn ?? 0) + BETWEEN_EVENTS }] };
}

export function changeEvent(draft: Draft, index: number, changes: Partial<DraftEvent>): Draft {
  const { events = [] } = draft;
  return { ...draft, events: events.with(index, patch(events[index], changes)) };
}

export function removeEvent(draft: Draft, index: number): Draft {
  const events = draft.events?.toSpliced(index, 1);
  return patch(draft, { events: events?.length ? events : undefined });
}

/** Changes the kind of goal, and carries over the castle and the turns of the one before. */
export function chooseGoal(draft: Draft, type: Goal['type']): Draft {
  const { goal, deadline = FIRST_TURNS } = draft;
  const { castles, seat } = pictureOf(draft);
  const turns = goal && 'turns' in goal ? goal.turns : Math.min(FIRST_TURNS, deadline);
  const first = (isOwn: boolean): number =>
    prizesOf(goal).at(0) ?? castles.find(({ owner }) => (owner === seat) === isOwn)?.id ?? 0;
  const goals: Record<Goal['type'], Goal | undefined> = {
    conquer: undefined,
    capture: { type: 'capture', castles: [first(false)] },
    hold: { type: 'hold', castle: first(true), turns },
    survive: { type: 'survive', turns },
  };
  return patch(draft, { goal: goals[type] });
}
