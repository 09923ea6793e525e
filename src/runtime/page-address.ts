/** In a shared link, the query parameter that names the tag. Each setting follows as `dukes-<attribute>`. */
export const LINK_PARAMETER = 'dukes';

/** The element's place among its kind, with that of each shadow host around it. */
function placeOf(element: Element): string {
  const root = element.getRootNode();
  const place = [...(root as ParentNode).querySelectorAll(element.localName)].indexOf(element);
  const { host } = root as Partial<ShadowRoot>;
  const inShadow = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && host;
  return inShadow ? `${host.id || host.localName + placeOf(host)}/${place}` : `${place}`;
}

/** What tells a tag from the others on its page, in links and in storage. */
export const tagIdentifier = (element: Element): string => element.id || placeOf(element);

export const pageQuery = (element: Element): URLSearchParams =>
  new URL(element.ownerDocument.URL).searchParams;
