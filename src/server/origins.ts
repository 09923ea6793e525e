export const isLoopback = (host: string): boolean =>
  /^(([\w-]+\.)*localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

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
      console.log(
        `Refused a page ${page}. To allow it, start with --origins ${[...(origins ?? []), origin]}`,
      );
      if (logged.size === MAX_LOGGED) console.log('Further refused origins will not be logged.');
    }
    return false;
  };
}
