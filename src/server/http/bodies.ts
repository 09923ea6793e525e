import type { IncomingMessage } from 'node:http';
import type { Limits } from './limits.ts';
import { Refusal } from '../../protocol/refusal.ts';

/** Every body is one object with a few plain values. */
const MOST_MARKS = 32;

/** A long text is parsed quickly, but a million nested lists would hold up every room. */
function isPlain(text: string): boolean {
  let quoted = false;
  let marks = 0;
  for (let index = 0; index < text.length && marks <= MOST_MARKS; index++) {
    const letter = text[index];
    if (letter === '"') quoted = !quoted;
    else if (letter === '\\') index++;
    else if (!quoted && '[{,'.includes(letter)) marks++;
  }
  return marks <= MOST_MARKS;
}

function parse(bytes: Buffer): unknown {
  if (!bytes.length) return {};
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (isPlain(text)) return JSON.parse(text);
  } catch {
    throw new Refusal('bad-request', 'The body is not valid JSON in UTF-8.');
  }
  throw new Refusal('bad-request', 'The body has more parts than any route takes.');
}

/** Reads the JSON of requests, within bounds of size and time for each, and of memory for all. */
export class Bodies {
  readonly #limits: Limits;
  #arriving = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** No body at all reads as `{}`. */
  async read(request: IncomingMessage, large: boolean): Promise<unknown> {
    const { largeBodyBytes, smallBodyBytes, arrivingBytes, bodySeconds } = this.#limits;
    const most = large ? largeBodyBytes : smallBodyBytes;
    const seconds = large ? bodySeconds.large : bodySeconds.small;
    const tooLarge = () => new Refusal('too-large', `This body may have ${most} bytes.`);
    const { 'content-length': length = 0, 'content-type': type = '' } = request.headers;
    if (+length > most) throw tooLarge();
    const hasBody = +length > 0 || 'transfer-encoding' in request.headers;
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
          this.#arriving += chunk.length;
          if (size > most) reject(tooLarge());
          else if (large && this.#arriving > arrivingBytes)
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
      this.#arriving -= size;
    }
  }
}
