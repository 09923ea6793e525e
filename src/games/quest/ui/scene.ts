import { html, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import { PanelFocusController } from '../../../ui/panel-focus-controller.ts';
import { StreamController } from '../../../ui/stream-controller.ts';
import type { Quest, QuestCommand, QuestEvent } from '../rules/types.ts';
import chooserStyles from './chooser.css';
import { heroChooser } from './chooser.ts';
import { FightLog } from './fight-log.ts';
import { commandForKey } from './keys.ts';
import type { PanelContext } from './panel-context.ts';
import panelStyles from './panels.css';
import { actionPanel, travelPanel } from './panels.ts';
import styles from './scene.css';
import { keyRing, statusCards } from './status.ts';
import { announcement, logText, roundText } from './text.ts';
import { WinGuard } from './win-guard.ts';

/** The hero chooser, then the battle with the player's choices under it. */
export class QuestScene extends GameElement<Quest> implements Scene {
  static override styles = [styles, panelStyles, chooserStyles];

  @query('.chooser, .side-panel') private panel!: HTMLElement | null;

  readonly #earlierRounds = new StreamController(this, () => this.uiState(FightLog).earlierRounds$);

  constructor() {
    super();
    new PanelFocusController(this, { panel: () => this.snapshot.phase });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.events$, (event) => this.#announce(event));
  }

  press(key: string, event: KeyboardEvent): boolean {
    if (!/^[1-5]$/.test(key) || !this.#canPlay) return false;
    const command = commandForKey(this.snapshot, Number(key));
    if (command && !event.repeat) this.#dispatch(command);
    return true;
  }

  /** The panel takes the focus, not a button, so that a stray Enter chooses nothing. */
  enter(): void {
    this.panel?.focus({ preventScroll: true });
  }

  get #canPlay(): boolean {
    return this.store.playable && this.snapshot.status === 'playing';
  }

  #dispatch(command: QuestCommand, click?: MouseEvent): void {
    if (click && !this.uiState(WinGuard).admit(click)) return;
    const choice = this.snapshot.actions.find(
      ({ action }) => command.type === 'act' && action === command.action,
    );
    if (choice?.futile) this.tag.notify(this.t(`futile.${choice.action}`));
    else void this.store.dispatch(command);
  }

  #announce(event: QuestEvent): void {
    // A key is announced with the round that won it.
    if (event.type === 'key' || !this.store.playable) return;
    // An order has gone through, so any refusal that is still on show is cleared.
    this.tag.notify('');
    this.tag.announce(announcement(this.t, this.snapshot));
  }

  protected override render(): TemplateResult {
    const { t, snapshot } = this;
    const context: PanelContext = {
      t,
      snapshot,
      canPlay: this.#canPlay,
      dispatch: (command, click) => this.#dispatch(command, click),
    };
    if (snapshot.phase === 'choosing') return heroChooser(context);
    return html`<div class="picture"><dukes-battle part="map"></dukes-battle></div>
      ${statusCards(context)}
      <div class="side-panel" part="panel" role="group" tabindex="-1" aria-label=${t('road.choices')}>
        <div class="log">
          ${this.#earlierRounds.value.map((round) => html`<p class="earlier">${roundText(t, round)}</p>`)}
          <p>${logText(t, snapshot, { brief: true })}</p>
        </div>
        ${keyRing(context)}${snapshot.phase === 'combat' ? actionPanel(context) : travelPanel(context)}
      </div>`;
  }
}
