import { APP_ELEMENTS } from './app/elements.ts';
import { GameTag } from './app/game-tag.ts';
import { GAMES } from './games/page.ts';
import type { GameSnapshot } from './tag-types.ts';
import { define } from './ui/define.ts';

/** A medieval strategy game. */
export class DukesOfTheRealm extends GameTag<GameSnapshot> {
  constructor() {
    super(GAMES);
  }
}

define({ ...APP_ELEMENTS, 'dukes-of-the-realm': DukesOfTheRealm });

export type { Messages } from './runtime/language.ts';
export type { GameSnapshot, TagAttributes, TagEvents } from './tag-types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'dukes-of-the-realm': DukesOfTheRealm;
  }
}
