import type { Arrow } from '../../../../ui/canvas/neighbour.ts';

/** What the keys ask of a map. Only the map knows how the realm lies on screen. */
export interface MapControls extends Pick<Element, 'scrollIntoView'> {
  moveCursor(arrow: Arrow): void;
  zoomBy(factor: number): void;
}

/** The map that keys and the focus go to. Where a game has several, it is the one that had the focus last. */
export class ActiveMap {
  #maps: MapControls[] = [];

  get map(): MapControls | undefined {
    return this.#maps.at(0);
  }

  add(map: MapControls): void {
    this.#maps.push(map);
  }

  remove(map: MapControls): void {
    this.#maps = this.#maps.filter((other) => other !== map);
  }

  prefer(map: MapControls): void {
    this.remove(map);
    this.#maps.unshift(map);
  }
}
