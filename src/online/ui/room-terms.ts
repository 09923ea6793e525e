import { html, type TemplateResult } from 'lit';
import type { Lobby } from '../../protocol/messages.ts';
import type { ListedMatch } from '../../runtime/online-listing.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

const SEED_SHOWN = 24;

/** What the room will play, and whether it counts for a rating, which takes exactly two guests. */
export function roomTerms(tag: TagContext, match: ListedMatch, { terms, members }: Lobby): TemplateResult {
  const words = match.describe?.(terms, (key, facts) => tag.t(key, facts)) ?? [];
  if (terms.seed) words.push(tag.t('menu.seed', { seed: terms.seed.slice(0, SEED_SHOWN) }));
  const areGuests = members.every(({ seat, rating }) => seat === null || rating !== null);
  if (match.rated && terms.players !== 2) words.push(tag.t('terms.unrated'));
  else if (match.rated && areGuests) words.push(tag.t('terms.rated'));
  return html`<ul class="room-terms" aria-label=${tag.t('setting.rules')}>${words.map((word) => html`<li>${word}</li>`)}</ul>`;
}
