import { randomBytes } from 'node:crypto';
import { hash } from '../storage/secrets.ts';

// A seed names its guest without showing the id, so nothing is stored, and it is good for as long as the guest is.
const ISSUED = /^issued-([\da-f]{12})-[\da-f]{16}$/;

const seedFor = (board: string, guestId: string, nonce: string) =>
  `issued-${nonce}-${hash(JSON.stringify([board, guestId, nonce])).slice(0, 16)}`;

export const issueSeed = (board: string, guestId: string): string =>
  seedFor(board, guestId, randomBytes(6).toString('hex'));

/** `nobody` for a seed that a page picked, or a daily one. */
export function seedOwner(seed: string, board: string, guestId: string): 'guest' | 'another' | 'nobody' {
  const nonce = ISSUED.exec(seed)?.[1];
  if (!nonce) return 'nobody';
  return seed === seedFor(board, guestId, nonce) ? 'guest' : 'another';
}
