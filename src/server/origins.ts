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
  // Browsers disagree on what to call a file's origin.
  const listed = (origin: string) =>
    (FILE_PAGES.includes(origin) ? FILE_PAGES : [origin]).some((name) => origins!.includes(name));
  if (origins) return listed;
  return (origin) =>
    FILE_PAGES.includes(origin)
      ? isLoopback(host)
      : origin.startsWith('http') && readOrigin(origin) === origin && isLoopback(new URL(origin).hostname);
}

const MOST_LOGGED = 20;
/** Anyone can send any header, and the host may paste what is logged into a shell. */
const PLAIN_ORIGIN = /^(null|file:\/\/|https?:\/\/[\w.:[\]-]{1,260})$/;

/** A browser hides from a page why it was refused, so the host is told: once for each of the first few origins. */
export function loggingRefusals(
  allowed: (origin: string) => boolean,
  origins: string[] | null,
): (origin: string) => boolean {
  const logged = new Set<string>();
  return (origin) => {
    if (allowed(origin)) return true;
    if (logged.size < MOST_LOGGED && !logged.has(origin) && PLAIN_ORIGIN.test(origin)) {
      logged.add(origin);
      const page = FILE_PAGES.includes(origin) ? 'opened from a file, or sandboxed' : `on ${origin}`;
      console.log(
        `Refused a page ${page}. To allow it, start with --origins ${[...(origins ?? []), origin]}`,
      );
      if (logged.size === MOST_LOGGED) console.log('Further refused origins will not be logged.');
    }
    return false;
  };
}
