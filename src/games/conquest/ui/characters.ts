import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Duke } from '../rules/types.ts';

/** Such as "Aude de Valfort (Raider)". Brackets spare each language a form for either sex. */
export const titleOf = ({ name, character }: Duke, tag: TagContext): string =>
  character ? `${name} (${tag.t(`character.${character}`)})` : name;

/** How a duke plays, in a sentence. Empty for one with no character. */
export const habitOf = (duke: Duke | null, tag: TagContext): string =>
  duke?.character ? tag.t(`habit.${duke.character}`) : '';
