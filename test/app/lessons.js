import { DUEL } from '../support/scenarios.js';

/** Won by waiting five turns. */
export const WATCH = {
  ...DUEL,
  id: 'watch',
  title: { en: 'The <i>watch</i>', fr: 'Le guet' },
  briefing: 'Stand fast.\nDawn is near.',
  epilogue: 'The sun is up.',
  goal: { type: 'survive', turns: 5 },
  events: [{ turn: 2, say: 'Torches on the road!' }],
};

/** Won by `WINNING_ATTACK`, and lost by waiting. */
export const SALLY = {
  ...DUEL,
  id: 'sally',
  title: 'The sally',
  epilogue: 'Montclair is yours.',
  goal: { type: 'capture', castles: [1] },
  deadline: 30,
};

export const storyOf = (...chapters) => ({
  format: 'dukes-of-the-realm-story',
  version: 1,
  id: 'lesson',
  title: 'A night and a day',
  epilogue: 'So ends the lesson.',
  chapters,
});

/** A tag that holds a file as its own. */
export const tagWith = (file, attributes = '') =>
  `<dukes-of-the-realm storage-key="lessons" ${attributes}><script type="application/json">${JSON.stringify(file)}</script></dukes-of-the-realm>`;
