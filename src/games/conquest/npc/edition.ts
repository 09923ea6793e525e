/**
 * Raise this whenever a level would give other orders in the same state. A server ranks only games of its own
 * edition, since it works the NPCs' orders out again.
 */
export const EDITION = 2;
