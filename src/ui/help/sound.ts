import { ZZFX } from 'zzfx';
import type { Shape } from '../../engine/contract.ts';
import { ShellElement } from '../shell-element.ts';
import { TUNES, type Tune } from './tunes.ts';

/** Seconds of silence that any tune leaves before a lesser one. */
const BREATH = 0.15;

/** Plays a game's events while it is in the page. A game's `help.sound` extends this. */
export abstract class Sound<S extends Shape> extends ShellElement {
  #audio!: AudioContext;
  readonly #buffers = new Map<Tune, AudioBuffer>();
  /** When each tune may next be played, by the context's clock. */
  #due: Partial<Record<Tune, number>> = {};
  #lastPlayed = -BREATH;

  /** The tune for an event, if it deserves one. */
  protected abstract cue(event: S['event'], snapshot: S['snapshot']): Tune | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.hidden = true;
    const { tag, store, ended$ } = this.session;
    const { events$, snapshot$, finishing$ } = store!;
    const audio = (this.#audio = new AudioContext());
    this.#due = {};
    this.#lastPlayed = -BREATH;
    this.watch(tag.visible$, (visible) => void (visible ? audio.resume() : audio.suspend()).catch(() => {}));
    this.watch(events$, (event) => finishing$.value || this.#play(this.cue(event, snapshot$.value)));
    this.watch(ended$, () => this.#play(snapshot$.value.outcome === 'lost' ? 'defeat' : 'victory'));
    for (const type of ['pointerup', 'keydown']) this.shell.addEventListener(type, this.#wake);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ['pointerup', 'keydown']) this.shell.removeEventListener(type, this.#wake);
    void this.#audio.close();
  }

  /** A browser keeps a remembered choice of sound mute until the player touches the page. */
  readonly #wake = (): void => {
    if (this.session.tag.visible$.value) this.#audio.resume().catch(() => {});
  };

  #play(tune: Tune | undefined): void {
    const audio = this.#audio;
    if (!tune || audio.state !== 'running' || !this.session.tag.visible$.value) return;
    const now = audio.currentTime;
    const { rest, urgent } = TUNES[tune];
    if (now < (this.#due[tune] ?? 0) || (!urgent && now < this.#lastPlayed + BREATH)) return;
    this.#due[tune] = now + rest;
    this.#lastPlayed = now;
    const source = new AudioBufferSourceNode(audio, { buffer: this.#buffer(tune) });
    source.connect(audio.destination);
    source.start();
  }

  #buffer(tune: Tune): AudioBuffer {
    let buffer = this.#buffers.get(tune);
    if (!buffer) {
      const samples = TUNES[tune].notes.flatMap((note) => ZZFX.buildSamples(...note));
      buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
      buffer.getChannelData(0).set(samples);
      this.#buffers.set(tune, buffer);
    }
    return buffer;
  }
}
