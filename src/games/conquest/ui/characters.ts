import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Duke } from '../rules/types.ts';

/** What a duke is known as: its character, or else a master, who has none. */
export const reputeOf = (duke?: Duke | null): string | undefined =>
  duke?.controller === 'master' ? 'master' : duke?.character;

/** Such as "Aude de Valfort (Raider)". Brackets spare each language a form for either sex. */
export const titleOf = (duke: Duke, tag: TagContext): string =>
  reputeOf(duke) ? `${duke.name} (${tag.t(`character.${reputeOf(duke)}`)})` : duke.name;

/** How a duke plays, in a sentence. Empty for one of no repute. */
export const habitOf = (duke: Duke | null, tag: TagContext): string =>
  reputeOf(duke) ? tag.t(`habit.${reputeOf(duke)}`) : '';
