import type { Game } from '../engine/contract.ts';

/**
 * Sums up what the people in a game can see (FNV-1a). Snapshots are summed rather than the state, which also
 * holds what NPCs remember: that changes only on the server.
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
