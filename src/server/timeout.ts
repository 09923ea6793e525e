/** Rejects if `work` takes longer than this. The work itself is not stopped. */
export function withTimeout<T>(
  milliseconds: number,
  work: Promise<T>,
  makeError = () => new Error(`No answer in ${milliseconds} ms.`),
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(makeError()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
