import type { ServerResponse } from 'node:http';
import { metrics } from '../metrics.ts';

/**
 * A client may send many requests on a connection without reading an answer, and Node would hold every answer in
 * memory. So each request waits here, unread, until the one before it has been answered. No browser does this.
 */
export class PipelineQueue {
  #placesLeft: number;

  constructor(places: number) {
    this.#placesLeft = places;
  }

  /** False if the connection ends first. It is ended if the queue is full, since a refusal would have to wait too. */
  async waitForTurn(response: ServerResponse): Promise<boolean> {
    const { socket } = response.req;
    if (response.socket || socket.destroyed) return !socket.destroyed;
    if (!this.#placesLeft) {
      metrics.refusals.inc({ reason: 'busy' });
      socket.resetAndDestroy();
      return false;
    }
    this.#placesLeft--;
    await new Promise((resolve) => response.once('socket', resolve).req.once('close', resolve));
    this.#placesLeft++;
    return !socket.destroyed;
  }
}
