import { hash } from '../storage/secrets.ts';

// Fingerprints are stored, so a change to how they are made would leave the games ranked so far open to copying.
const SAMPLE_SIZE = 96;
const HEX_DIGITS = 8;
/** The share of two samples that may differ in what is still one game. */
const TOLERANCE = 1 / 24;

/**
 * A sample of a player's distinct orders: those with the lowest hashes, which in a long game fall all over it.
 * Turns are left out, since one changed order shifts those of all the rest.
 */
export function fingerprintsOf(orders: readonly object[]): string[] {
  const hashes = orders.map((order) => hash(JSON.stringify(order)).slice(0, HEX_DIGITS));
  return [...new Set(hashes)].sort().slice(0, SAMPLE_SIZE);
}

/** Changing, adding, dropping or moving an order alters one fingerprint at most, so that is always a near copy. */
export function isNearCopy(one: readonly string[], other: readonly string[]): boolean {
  const size = Math.max(one.length, other.length);
  const shared = one.length + other.length - new Set([...one, ...other]).size;
  return size - shared <= Math.max(1, size * TOLERANCE);
}
