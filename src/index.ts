import { html, LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { APP_ELEMENTS } from './app/elements.ts';
import { GameTag } from './app/game-tag.ts';
import host from './app/host.css';
import type { GameCommand, GameSnapshot } from './engine.ts';
import { GAME_ELEMENTS, GAMES } from './games/page.ts';
import { lazy } from './runtime/lazy.ts';
import type { NewGameOptions, TagBots } from './tag-types.ts';
import { define } from './ui/define.ts';

/** A medieval strategy game. */
export class DukesOfTheRealm extends GameTag<GameSnapshot, GameCommand, NewGameOptions, TagBots> {
  constructor() {
    super(GAMES);
  }
}

/**
 * The [editor](editor.md) of a conquest scenario. It needs no tag beside it, and has the box that a tag would.
 *
 * @tag dukes-editor
 * @attr {string} value - The scenario as JSON text. The property of that name follows the draft.
 * @attr {string} lang - As on the tag.
 * @attr {string} theme - As on the tag.
 * @attr {string} storage-key - The name that the draft is kept under, as on the tag. `none` keeps nothing.
 * @attr {string} base-url - As on the tag.
 * @fires {Event} change - The author has changed the scenario.
 */
export class DukesEditor extends LitElement {
  static override styles = host;

  /** The scenario's JSON text. Setting it replaces the draft, which the author can undo. */
  @property() value = '';

  protected override render(): TemplateResult {
    return html`<div class="frame"></div>`;
  }

  protected override firstUpdated(): void {
    lazy(this.getAttribute('base-url'), () => import('./games/conquest/editor/host.ts')).then(
      ({ EditorHost }) => new EditorHost(this).start(),
      (error: Error) => (this.renderRoot.lastElementChild!.textContent = error.message),
    );
  }
}

define({
  ...APP_ELEMENTS,
  ...GAME_ELEMENTS,
  'dukes-of-the-realm': DukesOfTheRealm,
  'dukes-editor': DukesEditor,
});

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
    'dukes-editor': DukesEditor;
    'dukes-map': PublicElement;
    'dukes-castle-panel': PublicElement;
    'dukes-attack-dialog': PublicElement;
    'dukes-standings': PublicElement;
    'dukes-toolbar': PublicElement;
  }
}
