import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { MAX_BYTES } from '../../engine/text.ts';
import type { Command } from '../command.ts';
import { readFlags } from '../flags.ts';
import { examine, type Findings } from './examine.ts';

/** Exit codes. As with `simulate`, 1 is a mistake in the command, and 2 is bad news from one that did its work. */
const UNREADABLE = 1;
const FAULTY = 2;
const MAX_MESSAGE = 500;

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder. Name the files in it.',
  EACCES: 'You may not read this file.',
};

/** An author's text must not move the cursor, start a line or turn the writing around. */
const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const shortened = (text: string): string =>
  text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE)}…` : text;

/** Lines in the form that editors and terminals turn into links. */
function report(file: string, { faults, hasMore, summary }: Findings): string[] {
  if (summary) return [`${file}: ${summary}. No faults.`];
  const lines = faults.map(
    ({ place, message }) => `${file}${place ? `:${place.line}:${place.column}` : ''}: ${shortened(message)}`,
  );
  const count = `${faults.length} fault${faults.length > 1 ? 's' : ''}`;
  return [...lines, `${file}: ${hasMore ? `More than ${count}. Mend these, and check again` : count}.`];
}

/** Checks one file, and gives its exit code. */
async function checkFile(file: string): Promise<number> {
  let bytes: Uint8Array;
  try {
    // One byte past the limit is enough to refuse a file by.
    bytes = await buffer(createReadStream(file, { end: MAX_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    console.error(printable(`${file}: ${READ_FAILURES[code] ?? message}`));
    return UNREADABLE;
  }
  const findings = examine(bytes);
  console.log(report(file, findings).map(printable).join('\n'));
  return findings.faults.length ? FAULTY : 0;
}

export const check: Command = {
  summary: 'names each fault of scenarios and stories, and opens saves and replays',
  options: { '<file>…': `the files; the exit code is ${FAULTY} if one has a fault` },
  async run(args) {
    const { words: files } = readFlags(args, {});
    if (!files.length) throw new Error('check needs a file after it.');
    const codes = new Set<number>();
    for (const file of files) codes.add(await checkFile(file));
    process.exitCode = [UNREADABLE, FAULTY].find((code) => codes.has(code));
  },
};
