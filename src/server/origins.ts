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
