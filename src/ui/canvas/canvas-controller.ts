import type { ReactiveController, ReactiveControllerHost } from 'lit';
import {
  animationFrames,
  combineLatest,
  filter,
  map,
  of,
  startWith,
  Subject,
  switchMap,
  take,
  type Subscription,
} from 'rxjs';
import { watchPrinting } from '../../runtime/page-watchers.ts';
import type { TagContext } from '../../runtime/tag-context.ts';
import { PAGE_SLICE, timeSlice } from '../../runtime/ticks.ts';
import type { Steps } from './layer.ts';
import { Painter } from './painter.ts';

/** Milliseconds after a gesture's last move at which the picture is painted in full again. */
const SETTLE_TIME = 120;

export interface CanvasOptions {
  /** The element that the canvases fill. */
  view: HTMLElement;
  tag(): TagContext;
  /** The view has a new size or theme, and is not empty. */
  onResize(width: number, height: number): void;
}

/** Tells an element that paints on canvases when to paint, and with what. Once the picture is whole, it waits. */
export class CanvasController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #options: CanvasOptions;
  readonly #moves$ = new Subject<boolean>();
  readonly #sizes = new ResizeObserver(() => this.#reset());
  // The tag may be in view while this box is not, and it counts as in view until its own observer has answered.
  readonly #sightings = new IntersectionObserver((entries) => {
    this.#inView = entries.at(-1)!.isIntersecting;
    this.#host.requestUpdate();
  });
  #subscription?: Subscription;
  #painter?: Painter;
  #version = 0;
  #moving = false;
  #inView = false;
  #printing = false;
  #waiting = false;
  #sliceDue = false;

  constructor(host: ReactiveControllerHost, options: CanvasOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    // A restart of the browser's graphics process empties every canvas, the painter's sprites too.
    options.view.addEventListener('contextrestored', () => this.#reset(), true);
  }

  /** Undefined while the view is empty. */
  get painter(): Painter | undefined {
    return this.#painter;
  }

  /** Whether the view can be seen, on screen or on paper. Nothing should be painted while it cannot. */
  get visible(): boolean {
    return this.#printing || (this.#inView && this.#options.tag().visible$.value);
  }

  /** Rises with each change of size or theme and each loss of the canvases, after which no cached layer is good. */
  get version(): number {
    return this.#version;
  }

  /** Whether a gesture is moving the camera. Costly layers should then slide, and not be painted again. */
  get moving(): boolean {
    return this.#moving;
  }

  /** Call it at each move of a gesture. */
  moved(): void {
    this.#moves$.next(true);
  }

  /**
   * Goes on with a long painting, and answers whether it is done. If it is not, the host updates again soon, in
   * a task of its own. Only such a task takes steps, so that they never lengthen a frame or a click.
   */
  advance(steps: Steps): boolean {
    const hasTime = timeSlice(PAGE_SLICE);
    let go = this.#sliceDue;
    this.#sliceDue = false;
    for (; go || this.#printing; go = hasTime()) if (steps.next().done) return true;
    this.updateSoon();
    return false;
  }

  /** Has the host update in a task of its own. */
  updateSoon(): void {
    if (this.#waiting) return;
    this.#waiting = true;
    setTimeout(() => {
      this.#waiting = false;
      this.#sliceDue = true;
      this.#host.requestUpdate();
    });
  }

  hostConnected(): void {
    this.#sizes.observe(this.#options.view);
    this.#sightings.observe(this.#options.view);
    const { restyled$, visible$ } = this.#options.tag();
    const untilSettled$ = animationFrames().pipe(
      filter(({ elapsed }) => elapsed >= SETTLE_TIME),
      take(1),
      map(() => false),
      startWith(true),
    );
    const moving$ = this.#moves$.pipe(
      startWith(false),
      switchMap((moved) => (moved ? untilSettled$ : of(false))),
    );
    this.#subscription = combineLatest([moving$, watchPrinting(), visible$]).subscribe(
      ([moving, printing]) => {
        this.#moving = moving;
        this.#printing = printing;
        this.#host.requestUpdate();
      },
    );
    this.#subscription.add(restyled$.subscribe(() => this.#reset()));
  }

  hostDisconnected(): void {
    this.#sizes.disconnect();
    this.#sightings.disconnect();
    this.#subscription?.unsubscribe();
    this.#painter = undefined;
    this.#moving = this.#inView = false;
  }

  #reset(): void {
    const { view, onResize } = this.#options;
    const { clientWidth, clientHeight } = view;
    this.#painter = clientWidth && clientHeight ? new Painter(view) : undefined;
    this.#version++;
    this.#moves$.next(false);
    if (this.#painter) onResize(clientWidth, clientHeight);
  }
}
