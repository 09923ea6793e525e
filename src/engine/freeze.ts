/** Freezes plain JSON through and through, so that snapshots can share it instead of copying it. */
export function freeze<T>(value: T): T {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)!).forEach(freeze);
  return value;
}
