import type { Services } from '../runtime/services.ts';

/** A turn of the game on show, as that game names it. */
export function turnLabel({ tag, session }: Services, turn: number, over?: boolean): string {
  const { key, facts } = session.module?.time?.label?.(turn, over) ?? {
    key: 'toolbar.turn',
    facts: { turn },
  };
  return tag.t(key, facts);
}
