import { writeDraft, type Draft } from './draft.ts';

/** The script that a snippet names when the page's own cannot be found. */
const SINGLE_FILE = 'dukes-of-the-realm.all.js';

const escapeCharacter = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * The HTML that puts a draft on a page. In JSON, a sign of markup can only stand within a text, where its escape
 * means the same; so no text can end the script. Other letters are escaped for pages that are not in UTF-8.
 */
export function snippetOf(draft: Draft, script = SINGLE_FILE): string {
  const json = writeDraft(draft).replace(/[<>&\u007f-\uffff]/g, escapeCharacter);
  const source = script.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return [
    `<script src="${source}"></script>`,
    '<dukes-of-the-realm mode="conquest">',
    `<script type="application/json">\n${json}</script>`,
    '</dukes-of-the-realm>',
  ].join('\n');
}
