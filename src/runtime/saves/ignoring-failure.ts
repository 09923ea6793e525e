/** For `localStorage`, which throws where it is blocked or full. The tag then does without it. */
export function ignoringFailure<T>(task: () => T): T | undefined {
  try {
    return task();
  } catch {
    return undefined;
  }
}
