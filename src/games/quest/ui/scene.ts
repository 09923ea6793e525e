import { html, type TemplateResult } from 'lit';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import type { Quest, QuestCommand, QuestEvent, Round } from '../rules/types.ts';
import chooserSheet from './chooser.css';
import { chooser } from './chooser.ts';
import panelSheet from './panels.css';
import { actionPanel, travelPanel } from './panels.ts';
import { keyRing, plates } from './plates.ts';
import styles from './scene.css';
import { keyedOrders, type View } from './view.ts';
import { account, logText, roundText } from './words.ts';

/** Milliseconds between presses, under which they were meant for the fight that has just been won. */
const MASHING = 400;
/** The rounds that the log shows, where there is room. */
const LOGGED = 3;

/** The hero chooser, then the battle with the player's choices under it. */
export class QuestScene extends GameElement<Quest> implements Scene {
  static override styles = [styles, panelSheet, chooserSheet];

  #lastPress = 0;
  /** Whether a win has changed what the keys and buttons mean, with no pause since. */
  #flurry = false;
  #drawn = '';
  #refocus = false;
  /** The latest rounds by turn, since a snapshot holds only one. */
  readonly #rounds = new Map<number, Round>();

  override connectedCallback(): void {
    super.connectedCallback();
    this.watch(this.store.events$, (event) => this.#hear(event));
  }

  press(key: string, event: KeyboardEvent): boolean {
    if (!/^[1-5]$/.test(key) || !this.#view.playable) return false;
    const command = keyedOrders(this.snapshot)[+key - 1];
    if (command && !event.repeat) this.#order(command);
    return true;
  }

  /** The panel takes the focus, not a button, so that a stray Enter chooses nothing. */
  enter(): void {
    this.querySelector<HTMLElement>('.chooser, .edge')?.focus({ preventScroll: true });
  }

  #order(command: QuestCommand): void {
    const time = performance.now();
    this.#flurry &&= time - this.#lastPress < MASHING;
    this.#lastPress = time;
    if (!this.#flurry) void this.store.dispatch(command);
  }

  #hear(event: QuestEvent): void {
    if (event.type === 'round') this.#rounds.set(this.snapshot.turn, event.round);
    if (event.type === 'fight') this.#rounds.clear();
    // A key is told with the round that won it.
    if (event.type === 'key' || !this.store.playable) return;
    this.#flurry = event.type === 'round' && event.round.result === 'won';
    this.tag.notify('');
    this.tag.announce(account(this.t, this.snapshot));
  }

  /** The rounds of this fight just before the latest, as far as the scene saw them. */
  get #earlier(): Round[] {
    const { turn, lastRound } = this.snapshot;
    const count = Math.min(lastRound?.number ?? 1, LOGGED) - 1;
    return Array.from({ length: count }, (_, index) => this.#rounds.get(turn - count + index) ?? []).flat();
  }

  get #view(): View {
    const { t, snapshot: now } = this;
    const playable = this.store.playable && now.status === 'playing';
    return { t, now, playable, order: (command) => this.#order(command) };
  }

  protected override willUpdate(): void {
    const { phase } = this.snapshot;
    // A click leaves the focus on the shell, whence it is taken up too.
    this.#refocus = phase !== this.#drawn && this.matches(':focus-within, dukes-shell:focus *');
    this.#drawn = phase;
  }

  protected override updated(): void {
    if (this.#refocus) this.enter();
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    const { t, now } = view;
    if (now.phase === 'choosing') return chooser(view);
    return html`<div class="picture"><dukes-battle part="map"></dukes-battle></div>
      ${plates(view)}
      <div class="edge" part="panel" role="group" tabindex="-1" aria-label=${t('road.choices')}>
        <div class="log">
          ${this.#earlier.map((round) => html`<p class="earlier">${roundText(t, round)}</p>`)}
          <p>${logText(t, now, true)}</p>
        </div>
        ${keyRing(view)}${now.phase === 'combat' ? actionPanel(view) : travelPanel(view)}
      </div>`;
  }
}
