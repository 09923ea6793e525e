import { APP_ELEMENTS } from './app/elements.ts';
import { GameTag } from './app/game-tag.ts';
import type { GameCommand, GameSnapshot } from './engine.ts';
import { GAME_ELEMENTS, GAMES } from './games/page.ts';
import type { NewGameOptions, TagBots } from './tag-types.ts';
import { define } from './ui/define.ts';

/** A medieval strategy game. */
export class DukesOfTheRealm extends GameTag<GameSnapshot, GameCommand, NewGameOptions, TagBots> {
  constructor() {
    super(GAMES);
  }
}

define({ ...APP_ELEMENTS, ...GAME_ELEMENTS, 'dukes-of-the-realm': DukesOfTheRealm });

export type {
  Bot,
  ConquestCommand,
  ConquestOptions,
  ConquestSnapshot,
  DefenseCommand,
  DefenseOptions,
  DefenseSnapshot,
  DukedomCommand,
  DukedomOptions,
  DukedomSnapshot,
  GameBots,
  GameCommand,
  GameOptions,
  GameSnapshot,
  Mode,
  Outcome,
  QuestCommand,
  QuestOptions,
  QuestSnapshot,
  Verdict,
} from './engine.ts';
export type { Messages } from './runtime/language.ts';
export type { NewGameOptions, TagAttributes, TagBots, TagEvents } from './tag-types.ts';

type PublicElement = HTMLElement & { for?: string | null };

declare global {
  interface HTMLElementTagNameMap {
    'dukes-of-the-realm': DukesOfTheRealm;
    'dukes-map': PublicElement;
    'dukes-castle-panel': PublicElement;
    'dukes-attack-dialog': PublicElement;
    'dukes-standings': PublicElement;
    'dukes-toolbar': PublicElement;
  }
}
