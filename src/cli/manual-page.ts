import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

/** Headings get GitHub's anchors, which are the ones that the manual's links name. */
const markdown = new Marked(gfmHeadingId());

/** One of the package's own Markdown files as a web page. Its relative links stay as they are written. */
export function manualPage(source: string): string {
  const body = markdown.parse(source, { async: false });
  const title = /<h1[^>]*>([^<]*)/.exec(body)?.[1] ?? 'Manual';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Dukes of the Realm</title>
<link rel="icon" href="/demo/favicon.svg">
<link rel="stylesheet" href="/demo/manual.css">
<nav><a href="/demo/">Demo</a> <a href="/README.md#manual">Every page of the manual</a></nav>
<main>${body}</main>
</html>`;
}
