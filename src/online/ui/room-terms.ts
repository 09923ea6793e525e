import { html, type TemplateResult } from 'lit';
import type { Lobby } from '../../protocol/messages.ts';
import type { ListedMatch } from '../../runtime/online-listing.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

const SEED_SHOWN = 24;

/** What the room will play, and whether it counts for a rating, which takes exactly two people. */
export function roomTerms(tag: TagContext, match: ListedMatch, { terms }: Lobby): TemplateResult {
  const words = match.describe?.(terms, (key, facts) => tag.t(key, facts)) ?? [];
  if (terms.seed) words.push(tag.t('menu.seed', { seed: terms.seed.slice(0, SEED_SHOWN) }));
  if (match.rated) words.push(tag.t(terms.players === 2 ? 'terms.rated' : 'terms.unrated'));
  return html`<ul class="room-terms" aria-label=${tag.t('setting.rules')}>${words.map((word) => html`<li>${word}</li>`)}</ul>`;
}
