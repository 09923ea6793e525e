import { DukesError } from '../../engine/error.ts';

/** Where the `server` attribute points, for requests and for sockets. Neither ends in a slash. */
export function addressOf(server: string): { http: string; ws: string } {
  const url = /^\s*(ws|http)s?:\/\//i.test(server) ? parse(server) : null;
  if (!url || url.username || url.password || url.search || url.hash) {
    const value = server.slice(0, 80);
    const message = `server: "${value}" is not an address such as wss://example.com/realm.`;
    throw new DukesError('bad-attribute', message, { name: 'server', value });
  }
  const secure = ['wss:', 'https:'].includes(url.protocol);
  const rest = `${secure ? 's' : ''}://${url.host}${url.pathname.replace(/\/+$/, '')}`;
  return { http: `http${rest}`, ws: `ws${rest}` };
}

function parse(text: string): URL | null {
  try {
    return new URL(text);
  } catch {
    return null;
  }
}
