export function report(what: string, error: unknown): void {
  console.error(`${what}:`, error instanceof Error ? error.stack : error);
}

/** Rejects if `work` takes longer, though the work itself goes on. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${milliseconds} ms.`)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
