import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};
const HASHED_NAME = /-[0-9a-f]{8,}\.js$/;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i;

/** A file held in memory. Every answer shares its bytes, so a client that never reads them costs nothing. */
export interface StaticFile {
  plain: Buffer;
  gzipped: Buffer;
  headers: { etag: string } & Record<string, string>;
}

export async function loadFile(path: string, headers: Record<string, string>): Promise<StaticFile> {
  const plain = await readFile(path);
  return {
    plain,
    gzipped: await promisify(gzip)(plain),
    headers: {
      'content-type': TYPES[extname(path)],
      'cache-control': HASHED_NAME.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      etag: `W/"${createHash('sha256').update(plain).digest('base64url')}"`,
      vary: 'accept-encoding',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
  };
}

export function sendFile(file: StaticFile, { headers }: IncomingMessage, response: ServerResponse): void {
  if (headers['if-none-match']?.includes(file.headers.etag))
    return void response.writeHead(304, file.headers).end();
  const compress = ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '');
  const body = compress ? file.gzipped : file.plain;
  response.writeHead(200, {
    ...file.headers,
    ...(compress && { 'content-encoding': 'gzip' }),
    'content-length': body.length,
  });
  response.end(body);
}
