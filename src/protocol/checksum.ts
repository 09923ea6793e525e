import type { Game } from '../engine/contract.ts';

/**
 * An FNV-1a hash of what the people in a game can see. It hashes snapshots and not the state, because the state
 * also holds the NPCs' memory, which changes only on the server.
 */
export function checksum(game: Pick<Game, 'humans' | 'snapshot'>): number {
  let sum = 0x811c9dc5;
  for (const seat of game.humans) {
    const text = JSON.stringify(game.snapshot(seat));
    for (let index = 0; index < text.length; index++)
      sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  }
  return sum >>> 0;
}
