import { visit } from 'jsonc-parser';
import { DukesError } from './error.ts';

/** Characters that pictures, archives and programs are full of, and that nobody types. */
const BINARY = /[^\t-\r -\uffff]/;

export const notAGame = (): DukesError =>
  new DukesError('not-a-game', 'This file is not a save, a scenario or a replay of Dukes of the Realm.');

/** Names a character that cannot be seen, such as the no-break space of a text copied from a web page. */
const codePointOf = (letter: string): string =>
  `<U+${letter.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}>`;

/** The first token that JSON does not allow. Browsers word their own errors differently, some with no place. */
function firstMistake(text: string) {
  let mistake = { offset: 0, length: 0 };
  const onError = (_code: number, offset: number, length: number): never => {
    mistake = { offset, length };
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Throwing is the only way to stop the visit.
  }
  return mistake;
}

/** Says what is wrong with a text that `JSON.parse` has refused. */
export function syntaxFault(given: string, leavesBracketsOpen: boolean): DukesError {
  // Half a character is decoded as U+FFFD.
  const text = given.trim().replace(/\ufffd$/, '');
  if (!/^[{[]/.test(text) && BINARY.test(text)) return notAGame();
  const { offset, length } = firstMistake(text);
  // A file that goes wrong in its last token was cut there, unless it ends as a whole file does.
  const cutInToken = offset + length >= text.length && !/[}\]]$/.test(text);
  if (leavesBracketsOpen && (offset >= text.length || cutInToken))
    return new DukesError('truncated', 'This file is truncated: its end is missing.');

  const before = given.slice(0, given.length - given.trimStart().length + offset).replace(/^\ufeff/, '');
  const lineBreaks = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  for (; lineBreaks.test(before); line++) lineStart = lineBreaks.lastIndex;
  const column = before.length - lineStart + 1;
  const detail = text
    .slice(offset, offset + 20)
    .replace(/[ \t]*[\r\n][^]*/, '')
    .replace(/^[\p{Z}\p{C}]/u, codePointOf);
  const message = `This file is not valid JSON: see line ${line}, column ${column}, at: ${detail}`;
  return new DukesError('not-json', message, { line, column, detail });
}
