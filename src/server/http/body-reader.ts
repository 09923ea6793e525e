import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../protocol/refusal.ts';
import type { Limits } from '../api-limits.ts';

/** Every body is one object with a few plain values. */
const MAX_PARTS = 32;

/** Counts objects, lists and commas. A long string parses quickly, but a million nested lists would stall every room. */
function hasFewParts(text: string): boolean {
  let quoted = false;
  let parts = 0;
  for (let index = 0; index < text.length && parts <= MAX_PARTS; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (character === '\\') index++;
    else if (!quoted && '[{,'.includes(character)) parts++;
  }
  return parts <= MAX_PARTS;
}

function parse(bytes: Buffer): unknown {
  if (!bytes.length) return {};
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (hasFewParts(text)) return JSON.parse(text);
  } catch {
    throw new Refusal('bad-request', 'The body is not valid JSON in UTF-8.');
  }
  throw new Refusal('bad-request', 'The body has more parts than any route takes.');
}

/**
 * Reads and drops the rest of a refused request's body, for this long at most. If the socket were closed at once, a
 * browser that is still sending would never see the refusal.
 */
export function discardBody(request: IncomingMessage, milliseconds: number): void {
  if (request.complete) return;
  const timer = setTimeout(() => {
    if (!request.complete) request.destroy();
  }, milliseconds).unref();
  request.once('end', () => clearTimeout(timer)).resume();
}

/** Reads the JSON of requests, limiting the size and time of each, and the memory of all together. */
export class BodyReader {
  readonly #limits: Limits;
  #bytesArriving = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** No body at all reads as `{}`. */
  async read(request: IncomingMessage, large: boolean): Promise<unknown> {
    const { largeBodyBytes, smallBodyBytes, arrivingBytes, bodySeconds } = this.#limits;
    const maxBytes = large ? largeBodyBytes : smallBodyBytes;
    const seconds = large ? bodySeconds.large : bodySeconds.small;
    const tooLarge = () => new Refusal('too-large', `This body may have ${maxBytes} bytes.`);
    const { 'content-length': length = 0, 'content-type': type = '' } = request.headers;
    if (Number(length) > maxBytes) throw tooLarge();
    const hasBody = Number(length) > 0 || 'transfer-encoding' in request.headers;
    if (!hasBody) return {};
    if (!/^application\/json\s*(;|$)/i.test(type) || request.headers['content-encoding'])
      throw new Refusal('not-json', 'The body must be uncompressed, with "Content-Type: application/json".');

    const chunks: Buffer[] = [];
    let size = 0;
    let timer: NodeJS.Timeout | undefined;
    try {
      await new Promise((resolve, reject) => {
        const cutOff = () => reject(new Refusal('bad-request', 'The body was cut off.'));
        const late = () => reject(new Refusal('too-slow', `The body must arrive within ${seconds} s.`));
        if (request.destroyed) return cutOff();
        timer = setTimeout(late, seconds * 1000);
        request.on('end', resolve).on('error', cutOff).on('close', cutOff);
        request.on('data', (chunk: Buffer) => {
          size += chunk.length;
          this.#bytesArriving += chunk.length;
          if (size > maxBytes) reject(tooLarge());
          else if (large && this.#bytesArriving > arrivingBytes)
            reject(
              new Refusal('busy', 'Too much is being sent at once.', { headers: { 'retry-after': '10' } }),
            );
          else chunks.push(chunk);
        });
      });
      return parse(Buffer.concat(chunks));
    } finally {
      clearTimeout(timer);
      request.removeAllListeners('data');
      chunks.length = 0;
      this.#bytesArriving -= size;
    }
  }
}
