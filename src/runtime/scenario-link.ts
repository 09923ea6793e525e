// A link that holds a whole scenario. It is in the fragment, which no server is sent, and so none limits or logs.
import { DukesError } from '../engine/error.ts';
import { createRandom } from '../engine/random.ts';
import { LINK_PARAMETER, tagIdentifier } from './page-address.ts';
import { pageLink, SCENARIO_PARAMETER } from './page-link.ts';

/** The most characters of a packed scenario, and the most bytes that it may unpack to. */
export const MAX_PACKED = 32_000;
export const MAX_UNPACKED = 500_000;

const tooLong = (): DukesError => {
  const message = `A link holds a scenario of up to ${MAX_UNPACKED} bytes, packed into ${MAX_PACKED} characters.`;
  return new DukesError('bad-link', message, { bytes: MAX_UNPACKED, limit: MAX_PACKED }, 'link-too-long');
};

/** Gives up as soon as there are more bytes than the limit. */
async function transform(bytes: BlobPart, through: GenericTransformStream, limit: number): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(through).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw tooLong();
}

/** Deflates a text, and writes that in the Base64 of addresses. */
export async function pack(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_UNPACKED) throw tooLong();
  const deflated = await transform(bytes, new CompressionStream('deflate'), (MAX_PACKED * 3) / 4);
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await deflated.arrayBuffer())));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function unpack(packed: string): Promise<string> {
  if (packed.length > MAX_PACKED) throw tooLong();
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const text = await (await transform(bytes, new DecompressionStream('deflate'), MAX_UNPACKED)).text();
    if (text) return text;
  } catch (error) {
    if (error instanceof DukesError) throw error;
  }
  throw new DukesError('bad-link', 'The scenario in this link is cut short or damaged.', {}, 'link-damaged');
}

/** A link to this page that puts a scenario in play in this tag. */
export async function scenarioLink(element: Element, text: string): Promise<string> {
  const query = new URLSearchParams({
    [LINK_PARAMETER]: tagIdentifier(element),
    [SCENARIO_PARAMETER]: (createRandom(text).state()[1] >>> 0).toString(36),
  });
  const url = new URL(pageLink(element, query));
  url.hash = `${SCENARIO_PARAMETER}=${await pack(text)}`;
  return url.href;
}

/** The text of the scenario in the page's address. */
export function linkedScenario(element: Element): Promise<string> {
  const fragment = new URLSearchParams(new URL(element.ownerDocument.URL).hash.slice(1));
  return unpack(fragment.get(SCENARIO_PARAMETER) ?? '');
}
