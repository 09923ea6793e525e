import { DukesError } from './error.ts';
import { createRandom } from './random.ts';
import { MAX_CHARACTERS, tooLarge } from './save.ts';
import { notAGame, syntaxFault } from './syntax-fault.ts';

/** The longest text in UTF-16, with its byte order mark. */
export const MAX_BYTES = 2 * MAX_CHARACTERS + 2;
export const MAX_DEPTH = 16;
/** More than the longest save holds. Empty objects alone could be twice as many, and fill a gigabyte. */
export const MAX_VALUES = 5_000_000;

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
    if (encoding !== 'utf-8' || first === 0xef) return new TextDecoder(encoding).decode(bytes);
    // Unless it streams, Node 20 reads this as Latin-1, which has no €, ’ or œ.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** The bytes of a file that the player has chosen, which may have been moved or changed since. */
export async function readBytes(file: File): Promise<ArrayBuffer> {
  if (file.size > MAX_BYTES) throw tooLarge();
  return file.arrayBuffer().catch(() => {
    throw new DukesError('unreadable-file', `"${file.name}" could not be read.`, { name: file.name });
  });
}

/** A short name for a text, to tell it from others. A generator's first state is a hash of its seed. */
export const fingerprint = (text: string): string => createRandom(text).state().join();

/** How many brackets the text leaves open. It refuses one on which the parser would spend too much time or memory. */
function unclosedBrackets(text: string): number {
  let depth = 0;
  let values = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') quoted = !quoted;
    else if (quoted) at += letter === '\\' ? 1 : 0;
    else if (letter === '}' || letter === ']') depth--;
    else if (letter === ',') values++;
    else if (letter === '{' || letter === '[') {
      values++;
      if (++depth <= MAX_DEPTH) continue;
      const message = `This file nests deeper than ${MAX_DEPTH} levels.`;
      throw new DukesError('too-deep', message, { limit: MAX_DEPTH });
    }
  }
  if (values <= MAX_VALUES) return depth;
  const message = `This file holds more than ${MAX_VALUES} values.`;
  throw new DukesError('too-large', message, { limit: MAX_VALUES }, 'too-many-values');
}

function textOf(file: unknown): string {
  if (typeof file === 'string') return file;
  // `instanceof` would miss the bytes of another window or sandbox.
  if (!/^\[object (ArrayBuffer|Uint8Array)]$/.test(Object.prototype.toString.call(file)))
    throw new DukesError('not-text', 'A save or a scenario must be given as text or as bytes.');
  const bytes = file as ArrayBuffer | Uint8Array;
  if (bytes.byteLength > MAX_BYTES) throw tooLarge();
  return decodeText(bytes);
}

/** Parses the text or the bytes of a JSON file, or throws an error that says what the file is instead. */
export function parseFile(file: unknown): unknown {
  const given = textOf(file);
  if (given.length > MAX_CHARACTERS) throw tooLarge();
  // This drops a byte order mark too.
  const text = given.trim();
  if (!text) throw new DukesError('empty-file', 'This file is empty.');
  if (/^<(\?xml|svg)/.test(text) && !/<html/i.test(text)) throw notAGame();
  if (text[0] === '<') throw new DukesError('web-page', 'This is an HTML page, not a save or a scenario.');
  const unclosed = /^[{[]/.test(text) && unclosedBrackets(text) > 0;
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxFault(given, unclosed);
  }
}
