import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Duke } from '../rules/types.ts';

/** What a duke is known as: its character, or else a master, who has none. */
const reputeOf = (duke?: Duke | null): string | undefined =>
  duke?.controller === 'master' ? 'master' : duke?.character;

/** That repute in a word. Empty for a duke who has none. */
export const epithetOf = (duke: Duke | null, tag: TagContext): string =>
  reputeOf(duke) ? tag.t(`character.${reputeOf(duke)}`) : '';

/** Such as "Aude de Valfort (Raider)". Brackets spare each language a form for either sex. */
export const titleOf = (duke: Duke, tag: TagContext): string =>
  reputeOf(duke) ? `${duke.name} (${epithetOf(duke, tag)})` : duke.name;

/** How a duke plays, in a sentence. Empty for one of no repute. */
export const habitOf = (duke: Duke | null, tag: TagContext): string =>
  reputeOf(duke) ? tag.t(`habit.${reputeOf(duke)}`) : '';
