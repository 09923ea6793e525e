import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { GameModule, Summary } from '../../../runtime/game-module.ts';
import type { Services } from '../../../runtime/services.ts';
import { servicesContext, shellContext } from '../../../ui/contexts.ts';
import { GameElement } from '../../../ui/game-element.ts';
import { scaleTop } from '../../../ui/scale.ts';
import type { Shell } from '../../../ui/shell.ts';
import { capturesOf } from '../help/captures.ts';
import { nextLevel } from '../help/next-level.ts';
import { endingOf, mayHaveStory, storyOf, type Story } from '../help/story.ts';
import type { Capture, Captures } from '../help/turning-point.ts';
import type { Conquest } from '../rules/index.ts';
import type { Duke } from '../rules/types.ts';
import styles from './summary.css';
import { epithetOf, habitOf, titleOf } from './characters.ts';
import { arms, dukeColor } from './heraldry.ts';

/** With more dukes than this, the legend has room for their arms and characters only. */
const MAX_NAMED_DUKES = 4;
/** The replay opens this many turns before the turning point, so that the attack is seen to arrive. */
const LEAD_IN = 25;

const sum = (values: number[]): number => values.reduce((all, value) => all + value, 0);

/** The summary on the last screen: how the game ended, who held the castles, and how each duke's army rose and fell. */
export default class ConquestSummary extends GameElement<Conquest> implements Summary<Conquest> {
  static override styles = styles;

  @consume({ context: servicesContext }) private services!: Services;
  @consume({ context: shellContext }) private shell!: Shell;

  readonly nextLevel = nextLevel;
  /** If it fails, the last screen does without a turning point. */
  readonly #captures = new Task(this, {
    args: () => [this.snapshot.status],
    task: (_, { signal }) => this.#findCaptures(signal),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('chronicle');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#captures.abort();
  }

  protected override render(): TemplateResult {
    const { t, tag, snapshot } = this;
    const { dukes, turn } = snapshot;
    const ending = endingOf(snapshot, this.#captures.value);
    const isPlayer = (duke: Duke) => this.store.playable && duke.id === snapshot.seat;
    const epithet = (duke: Duke) => epithetOf(duke, tag) && html`<i>${epithetOf(duke, tag)}</i>`;
    const legend = (duke: Duke) =>
      html`<li title=${`${titleOf(duke, tag)}\n${habitOf(duke, tag)}`.trim()}>
        ${arms(snapshot, duke.id)}<span class=${dukes.length > MAX_NAMED_DUKES ? 'spoken' : ''}>${duke.name}</span>
        ${epithet(duke)}${isPlayer(duke) ? html`<b>(${t('map.you')})</b>` : ''}
      </li>`;
    return html`
      ${snapshot.goal && !dukes[snapshot.seat].out ? nothing : html`<p>${t(ending.key, ending.facts)}</p>`}
      ${snapshot.scenario || !mayHaveStory(snapshot, this.#player) ? nothing : html`<div class="row turning">${this.#renderStory()}</div>`}
      <figure role="img" aria-label=${t('chronicle.chart')}>
        ${this.#renderCastles()}${this.#renderArmies()}
        <small class="axis">
          <span>${t('chronicle.turn', { turn: 0 })}</span><span>${t('chronicle.turn', { turn })}</span>
        </small>
      </figure>
      <ul>${dukes.map(legend)}</ul>
    `;
  }

  /** Null for a spectator. */
  get #player(): number | null {
    return this.store.playable ? this.snapshot.seat : null;
  }

  get #story(): Story | undefined {
    const { snapshot } = this;
    const captures = this.#captures.value;
    // A scenario's last screen tells of its goal instead.
    if (!captures || snapshot.scenario) return undefined;
    return storyOf(captures, snapshot, this.#player);
  }

  async #findCaptures(signal: AbortSignal): Promise<Captures | undefined> {
    const { store, snapshot, tag } = this;
    // All that a scenario needs of them is the turn of the player's fall.
    if (snapshot.scenario && !snapshot.dukes[snapshot.seat].out) return undefined;
    const { fullRules, reader } = this.services.session.module as GameModule<Conquest>;
    const parts = await Promise.all([tag.download(fullRules!.load), tag.download(reader)]);
    return capturesOf(store.game, ...parts, signal);
  }

  #renderStory(): TemplateResult {
    const { t, store, tag } = this;
    const story = this.#story;
    const capture = !store.shared && tag.offers('replay') && story?.capture;
    return html`<p id="turning-point" aria-live="polite">${story && t(story.key, story.facts)}</p>
      ${capture ? html`<button aria-describedby="turning-point" @click=${() => this.#watch(capture)}>${t('turning.watch')}</button>` : nothing}`;
  }

  #watch({ turn, castle }: Capture): Promise<boolean> {
    const { launcher, session } = this.services;
    const { game } = session.store!;
    return this.shell.start(async () => {
      await launcher.importGame((await launcher.files()).replayOf(game));
      const { player, store } = session.screen.replay!;
      await player.goToTurn(turn - LEAD_IN);
      store.select(castle);
    });
  }

  /** Where a turn lies across the chart, in hundredths. */
  #xOf(turn: number): number {
    return (100 * turn) / (this.snapshot.history.at(-1)?.turn || 1);
  }

  /** The points of a curve through the history, whose values run from 0 at the foot to 1 at the top. */
  #curve(values: number[]): string[] {
    return this.snapshot.history.map(({ turn }, at) => `${this.#xOf(turn)},${100 - 100 * values[at]}`);
  }

  /** `top` is the value at the plot's upper edge. */
  #renderPlot(name: string, top: number, shapes: unknown, marks?: unknown): TemplateResult {
    return html`<div class="plot ${name}">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${shapes}</svg>
      ${marks}<small>${this.t(`chronicle.${name}`)}</small>
      <span class="scale">${[top, 0].map((value) => html`<small>${this.tag.number(value)}</small>`)}</span>
    </div>`;
  }

  /** Stacked bands, each with its arms where it is widest. What is left bare is neutral. */
  #renderCastles(): TemplateResult {
    const { snapshot } = this;
    const { history, dukes } = snapshot;
    const edge = (id: number) =>
      history.map(({ castles }) => sum(castles.slice(0, id)) / snapshot.castles.length);
    const band = ({ id }: Duke) => {
      const points = [...this.#curve(edge(id + 1)), ...this.#curve(edge(id)).reverse()];
      return svg`<polygon points=${points.join(' ')} .style=${`fill: ${dukeColor(snapshot, id)}`}></polygon>`;
    };
    const mark = ({ id }: Duke) => {
      const foot = edge(id);
      const top = edge(id + 1);
      // Arms at either end would hang over the frame.
      const inside = (at: number) => Math.abs(this.#xOf(history[at].turn) - 50) < 45;
      const widths = history.map(({ castles }, at) => (inside(at) ? castles[id] : 0));
      const peaks = widths.flatMap((width, at) => (width === Math.max(...widths) ? [at] : []));
      const at = peaks[Math.floor(peaks.length / 2)];
      if (!widths[at] || top[at] - foot[at] < 0.15) return '';
      const isPlayer = this.store.playable && id === snapshot.seat;
      const place = `left: ${this.#xOf(history[at].turn)}%; bottom: ${50 * (foot[at] + top[at])}%`;
      return html`<span .style=${place}>${arms(snapshot, id)}${isPlayer ? html`<b>${this.t('map.you')}</b>` : ''}</span>`;
    };
    const turn = this.#story?.capture?.turn;
    const x = this.#xOf(turn ?? 0);
    const line = turn ? svg`<line x1=${x} x2=${x} y1="0" y2="100"></line>` : nothing;
    return this.#renderPlot('castles', snapshot.castles.length, [dukes.map(band), line], dukes.map(mark));
  }

  #renderArmies(): TemplateResult {
    const { snapshot } = this;
    const peak = scaleTop(snapshot.history.flatMap(({ strength }) => strength));
    const line = ({ id }: Duke) => {
      const points = this.#curve(snapshot.history.map(({ strength }) => strength[id] / peak)).join(' ');
      const color = `color: ${dukeColor(snapshot, id)}`;
      return svg`<polyline class=${this.store.playable && id === snapshot.seat ? 'you' : ''} points="-5,105 ${points} 105,105" .style=${color}></polyline>`;
    };
    return this.#renderPlot('armies', peak, snapshot.dukes.map(line));
  }
}
