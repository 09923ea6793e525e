import type { IncomingMessage } from 'node:http';
import { log } from './log.ts';

export const isLoopback = (host: string): boolean =>
  /^(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

export const listensEverywhere = (host: string): boolean => ['0.0.0.0', '::'].includes(host);

const FILE_PAGES = ['null', 'file://'];

/** The origin as a browser would send it, or null for what is not one. */
export function readOrigin(text: string): string | null {
  if (text === '*' || FILE_PAGES.includes(text)) return text;
  if (!/^https?:\/\/[^/?#*@]+\/?$/i.test(text) || !URL.canParse(text)) return null;
  return new URL(text).origin;
}

/** Which pages may use the server. Without a list, those that are served from this machine. */
export function allowList(origins: string[] | null, host: string): (origin: string) => boolean {
  if (origins?.includes('*')) return () => true;
  if (origins) {
    // Browsers disagree on what to call a file's origin, so listing either name allows both.
    const allowsFiles = FILE_PAGES.some((name) => origins.includes(name));
    return (origin) => (FILE_PAGES.includes(origin) ? allowsFiles : origins.includes(origin));
  }
  return (origin) =>
    FILE_PAGES.includes(origin)
      ? isLoopback(host)
      : origin.startsWith('http') && readOrigin(origin) === origin && isLoopback(new URL(origin).hostname);
}

/** Whether a request comes from a page at the very address that it was sent to. */
export function isSameOrigin(
  { headers }: Pick<IncomingMessage, 'headers'>,
  { host, trustProxy }: { host: string; trustProxy: boolean },
): boolean {
  const { origin = '' } = headers;
  if (!origin.startsWith('http') || readOrigin(origin) !== origin) return false;
  const { protocol, hostname } = new URL(origin);
  const forwarded = trustProxy ? headers['x-forwarded-host']?.toString().split(',')[0] : undefined;
  if (readOrigin(`${protocol}//${forwarded ?? headers.host}`) !== origin) return false;
  // Any site can point its name at 127.0.0.1 (DNS rebinding), so a server for this machine alone trusts no other
  // name. An https page cannot do that, since only the operator's proxy speaks TLS.
  return !isLoopback(host) || isLoopback(hostname) || trustProxy || protocol === 'https:';
}

const MAX_LOGGED = 20;
/** Only these are logged: anyone can send any header, and the operator may paste the log's advice into a shell. */
const PLAIN_ORIGIN = /^(null|file:\/\/|https?:\/\/[\w.:[\]-]{1,260})$/;

/** A browser does not tell a page why it was refused, so the first few refused origins are logged, once each. */
export function loggingRefusals(
  allowsOrigin: (origin: string) => boolean,
  origins: string[] | null,
): (origin: string) => boolean {
  const logged = new Set<string>();
  return (origin) => {
    if (allowsOrigin(origin)) return true;
    if (logged.size < MAX_LOGGED && !logged.has(origin) && PLAIN_ORIGIN.test(origin)) {
      logged.add(origin);
      const page = FILE_PAGES.includes(origin) ? 'opened from a file, or sandboxed' : `on ${origin}`;
      log.warn(
        { origin },
        `Refused a page ${page}. To allow it, start with --origins ${[...(origins ?? []), origin]}`,
      );
      if (logged.size === MAX_LOGGED) log.warn('Further refused origins will not be logged.');
    }
    return false;
  };
}
