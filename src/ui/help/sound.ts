import { filter, fromEvent, merge } from 'rxjs';
import { ZZFX } from 'zzfx';
import type { Shape } from '../../engine/contract.ts';
import { HelpElement } from './help-element.ts';
import { TUNES, type Tune } from './tunes.ts';

/** Seconds of silence after any tune, unless the next is urgent. */
const MIN_GAP = 0.15;

/** Plays a game's events while it is in the page. A game's `help.sound` extends this. */
export abstract class Sound<S extends Shape> extends HelpElement<S> {
  #audio!: AudioContext;
  readonly #buffers = new Map<Tune, AudioBuffer>();
  /** When each tune may next be played, by the context's clock. */
  #due: Partial<Record<Tune, number>> = {};
  #lastPlayed = -MIN_GAP;

  /** The tune for an event, if it deserves one. */
  protected abstract cue(event: S['event'], snapshot: S['snapshot']): Tune | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.hidden = true;
    const { visible$ } = this.tag;
    const audio = (this.#audio = new AudioContext());
    this.#due = {};
    this.#lastPlayed = -MIN_GAP;
    this.watch(visible$, (visible) => void (visible ? audio.resume() : audio.suspend()).catch(() => {}));
    // A browser keeps a remembered choice of sound mute until the player touches the page.
    const touches$ = merge(
      ...['pointerup', 'keydown'].map((type) => fromEvent(this.ownerDocument, type, { capture: true })),
    );
    this.watch(touches$.pipe(filter(() => visible$.value)), () => void audio.resume().catch(() => {}));

    const { events$, finishing$ } = this.store;
    this.watch(events$.pipe(filter(() => !finishing$.value)), (event) =>
      this.#play(this.cue(event, this.snapshot)),
    );
    this.watch(this.services.session.ended$, () =>
      this.#play(this.snapshot.outcome === 'lost' ? 'defeat' : 'victory'),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.#audio.close();
  }

  #play(tune: Tune | undefined): void {
    const audio = this.#audio;
    if (!tune || audio.state !== 'running' || !this.tag.visible$.value) return;
    const now = audio.currentTime;
    const { rest, urgent } = TUNES[tune];
    if (now < (this.#due[tune] ?? 0) || (!urgent && now < this.#lastPlayed + MIN_GAP)) return;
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
