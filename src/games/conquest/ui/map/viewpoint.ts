import { Camera, type Point } from '../../../../ui/canvas/camera.ts';
import { neighbour, type Arrow } from '../../../../ui/canvas/neighbour.ts';
import type { ConquestSnapshot } from '../../rules/types.ts';
import { castleWidth, WIDTH_FOR_NAME } from './frame.ts';

/** Pixels kept free around the realm. */
const MARGIN = 12;
/** Room for the zoom buttons beside the last castles, and for their names beneath. */
const SLACK: Point = [36, 14];
/** A view narrower than this, in pixels, is a phone's. */
const NARROW = 480;

/** The map's camera, which knows where the castles are. */
export class Viewpoint extends Camera {
  readonly #snapshot: ConquestSnapshot;
  readonly #sites: Point[];
  /** The scale that it last chose itself. Any other is the player's, and is kept. */
  #chosenScale = this.scale;
  #shown = '';
  #followed: number | null = null;

  constructor(snapshot: ConquestSnapshot, sites: Point[]) {
    super(snapshot.gridWidth, snapshot.gridHeight, MARGIN, SLACK);
    this.#snapshot = snapshot;
    this.#sites = sites;
  }

  get #castleWidth(): number {
    return castleWidth({ camera: this, snapshot: this.#snapshot });
  }

  /** Takes a new size. Where a phone cannot name the castles of the whole realm, it fills the box around `home`. */
  open(width: number, height: number, home: number | null): void {
    if (width === this.width && height === this.height) return;
    this.#shown = '';
    if (home === null || this.scale !== this.#chosenScale) return this.resize(width, height);
    this.zoom(0);
    this.resize(width, height);
    if (width < NARROW && this.#castleWidth < WIDTH_FOR_NAME) {
      const [across, down] = this.extent;
      this.zoom(Math.max(width / across, height / down));
      while (this.#castleWidth < WIDTH_FOR_NAME) this.zoom(1.05);
      const [x, y] = this.toScreen(this.#sites[home]);
      this.pan(width / 2 - x, height / 2 - y);
    }
    this.#chosenScale = this.scale;
  }

  /** Brings into view a newly `picked` castle, and all of `ids` when they change, zooming out if it must. */
  show(ids: number[], picked: number | null): void {
    if (picked !== null && picked !== this.#followed && !this.#seesCastle(picked)) this.revealCastle(picked);
    this.#followed = picked;
    if (this.#shown === ids.join()) return;
    this.#shown = ids.join();
    for (;;) {
      for (const id of ids) this.revealCastle(id);
      if (!this.zoomed || ids.every((id) => this.#seesCastle(id))) return;
      this.zoom(0.9);
    }
  }

  revealCastle(id: number): void {
    this.reveal(this.#sites[id], this.#castleWidth + MARGIN);
  }

  /** The next castle in a direction, as the realm lies on screen. */
  neighbour(from: number, arrow: Arrow): number {
    const onScreen = this.#sites.map((site) => this.toScreen(site));
    return neighbour(onScreen, from, arrow);
  }

  #seesCastle(id: number): boolean {
    return this.sees(this.toScreen(this.#sites[id]), -MARGIN);
  }
}
