import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { chooseLevel } from '../../runtime/choose-level.ts';
import type { Summary } from '../../runtime/game-module.ts';
import { isMadeBySettings } from '../../runtime/made-by-settings.ts';
import { Dialog } from './dialog.ts';

/** `<dukes-ending>`: victory or defeat, with the game's own summary of it. */
export class EndingDialog extends Dialog {
  @property({ attribute: false }) summary?: Summary;
  /** The game's place on a leaderboard, if it may have one. */
  @property({ attribute: false }) ranking?: TemplateResult;

  protected heading(): string {
    const store = this.session.store!;
    const { outcome, status, winner, scenario } = store.snapshot$.value;
    // Where several people fall together, none has lost to another.
    const draw = status === 'over' && winner === null && store.game.seats > 1 && !scenario;
    return this.t(`ending.${store.playable && !draw && outcome ? outcome : 'over'}`);
  }

  protected body(): TemplateResult {
    const { shared, snapshot$, game } = this.session.store!;
    if (shared)
      return html`<div class="story"><slot name="ending"></slot>${this.summary}</div><div class="next"><dukes-rematch></dukes-rematch></div>`;
    const verdict = snapshot$.value.scenario ? html`<dukes-verdict></dukes-verdict>` : nothing;
    // Sideways it scrolls, and a scenario's has no button for the keys to scroll it by.
    return html`<div class="story" tabindex=${verdict === nothing ? nothing : 0}><slot name="ending"></slot>${verdict}${this.summary}${this.ranking}</div>
      <div class="next"><div class="row actions">
        ${this.#mainButtons()} ${this.#nextLevelButton()} ${this.button(game.over ? 'ending.look' : 'ending.watch', this.close)} ${this.session.play?.back ? nothing : this.quitButton()}
      </div>
      <dukes-keepsakes></dukes-keepsakes></div>`;
  }

  /** After a victory the main button leads on: to the next chapter, or to the campaign where there is one. */
  #mainButtons(): (TemplateResult | typeof nothing)[] {
    const isWon = this.session.store!.snapshot$.value.outcome === 'won';
    const next = isWon && this.session.play?.next?.();
    const again = (className?: string): TemplateResult => this.restartButton('ending.rematch', className);
    if (next)
      return [
        this.button('story.next', () => this.shell.start(next), 'primary'),
        this.startScreenButton(),
        again(),
      ];
    const onward = isWon ? this.startScreenButton('primary') : nothing;
    return onward === nothing ? [again('primary'), this.startScreenButton()] : [onward, again()];
  }

  /** Whether the rivals were the player's to choose: not a site's, a scenario's or a file's. */
  get #mayChooseLevel(): boolean {
    const { settings } = this.tag;
    const { signature, store } = this.session.play!;
    if (settings.get('locked') || settings.get('src') || !this.tag.offers('settings')) return false;
    return store.playable && isMadeBySettings(signature) && !Object.values(store.game.bots).some(Boolean);
  }

  #nextLevelButton(): TemplateResult | typeof nothing {
    const { launcher } = this.services;
    const snapshot = this.session.store!.snapshot$.value;
    const difficulty = this.summary?.nextLevel?.(snapshot);
    if (!difficulty || !this.#mayChooseLevel) return nothing;
    const play = (): void => {
      chooseLevel(this.tag, difficulty);
      void this.shell.start(() => launcher.again(launcher.newGame()));
    };
    const key = snapshot.outcome === 'won' ? 'ending.harder' : 'ending.easier';
    return html`<button type="button" @click=${play}>${this.t(key, { level: this.t(`difficulty.${difficulty}`) })}</button>`;
  }

  /** The game may end under the player's fingers, and a stray Enter must not start the next one. */
  protected override initialFocus(): HTMLElement {
    const card = this.querySelector<HTMLElement>('.dialog')!;
    card.tabIndex = -1;
    return card;
  }

  protected override firstUpdated(): void {
    super.firstUpdated();
    this.tag.announce(this.heading());
  }
}
