import { DukesError } from './error.ts';
import { MAX_CHARACTERS, tooLarge } from './save.ts';

/** The longest text in UTF-16, with its byte order mark. */
export const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
export const MAX_DEPTH = 16;

/** The text of a file in UTF-8 or UTF-16, with or without a byte order mark, or else in Windows-1252. */
export function decodeText(file: ArrayBuffer | Uint8Array): string {
  const bytes = new Uint8Array(file);
  const [first, second] = bytes;
  // JSON opens with an ASCII character, so a zero byte means UTF-16 even without the mark.
  const encoding =
    first === 0xfe || first === 0 ? 'utf-16be' : first === 0xff || second === 0 ? 'utf-16le' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Notepad's "ANSI" is the one other encoding that people save in. Anything else was cut or damaged.
    return new TextDecoder(encoding === 'utf-8' && first !== 0xef ? 'windows-1252' : encoding).decode(bytes);
  }
}

/** How many brackets the text leaves open. It refuses deep nesting before the parser spends time on it. */
function unclosedBrackets(text: string): number {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') quoted = !quoted;
    else if (quoted) at += letter === '\\' ? 1 : 0;
    else if (letter === '}' || letter === ']') depth--;
    else if ((letter === '{' || letter === '[') && ++depth > MAX_DEPTH) {
      throw new DukesError('too-deep', `This file nests deeper than ${MAX_DEPTH} levels.`, {
        limit: MAX_DEPTH,
      });
    }
  }
  return depth;
}

/** Parses JSON from outside, or throws an error that says what the text is instead. */
export function parseText(given: unknown): unknown {
  if (typeof given !== 'string')
    throw new DukesError('not-text', 'A save or a scenario must be given as text.');
  if (given.length > MAX_CHARACTERS) throw tooLarge();
  // This drops a byte order mark too.
  const text = given.trim();
  if (!text) throw new DukesError('empty-file', 'This file is empty.');
  if (text[0] === '<') throw new DukesError('web-page', 'This is an HTML page, not a save or a scenario.');
  const unclosed = /^[{[]/.test(text) && unclosedBrackets(text) > 0;
  try {
    return JSON.parse(text);
  } catch (error) {
    if (unclosed) throw new DukesError('truncated', 'This file is truncated: its end is missing.');
    const detail = (error as Error).message.replace(/\s+/g, ' ');
    throw new DukesError('not-json', `This file is not valid JSON: ${detail}`, { detail });
  }
}
