import { DukesError } from '../engine/error.ts';
import { tooLarge } from '../engine/save.ts';
import { MAX_BYTES } from '../engine/text.ts';

/** Milliseconds after which a silent `src` counts as failed, so that Play is never left waiting on it. */
const SOURCE_TIMEOUT = 20_000;

/** The bytes that the `src` attribute points to. */
export async function fetchSource(src: string): Promise<ArrayBuffer> {
  const fail = (cause: string): never => {
    const facts = { src: src.slice(0, 200), cause };
    const message = `src: could not fetch ${facts.src} (${cause}).`;
    if (location.protocol !== 'file:') throw new DukesError('source-download-failed', message, facts);
    const advice = 'On a page that is opened as a file, put the JSON in a child script instead.';
    throw new DukesError('source-download-failed', `${message} ${advice}`, facts, 'source-from-file');
  };
  const timeout = new AbortController();
  const timer = setTimeout(
    () => timeout.abort(new Error(`no answer in ${SOURCE_TIMEOUT / 1000} s`)),
    SOURCE_TIMEOUT,
  );
  const response = await fetch(src, { signal: timeout.signal })
    .catch((error: Error) => fail(error.message))
    .finally(() => clearTimeout(timer));
  if (!response.ok) fail(`HTTP ${response.status}`);
  const bytes = await readBody(response).catch((error: Error) => fail(error.message));
  if (!bytes) throw tooLarge();
  return bytes;
}

/** The body, or null as soon as it is known to be too large. The stated length may be absent, or compressed. */
async function readBody({ body, headers }: Response): Promise<ArrayBuffer | null> {
  const reader = body?.getReader();
  const stated = Number(headers.get('content-length')) || 0;
  const chunks: BlobPart[] = [];
  let size = 0;
  while (reader) {
    if (Math.max(stated, size) > MAX_BYTES) {
      await reader.cancel();
      return null;
    }
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks).arrayBuffer();
}
