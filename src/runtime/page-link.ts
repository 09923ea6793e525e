/** In the fragment, a scenario. In the query, its fingerprint, without which a second link would not load the page anew. */
export const SCENARIO_PARAMETER = 'dukes-scenario';

/** The page's address, with `query` in place of any parameters of ours. The page's own keep their spelling. */
export function pageLink(element: Element, query: URLSearchParams): string {
  const url = new URL(element.ownerDocument.URL);
  const others = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !/^dukes[=-]/.test(pair));
  url.search = [...others, query].join('&');
  return url.href;
}
