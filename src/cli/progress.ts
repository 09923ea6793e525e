const WIDTH = 30;
const WIPE_LINE = '\r\x1b[K';

/** A bar that redraws itself on a terminal, and writes nothing to a file or a pipe. */
export function progressBar(stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>) {
  return {
    show(done: number, total: number): void {
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-');
      if (stream.isTTY) stream.write(`${WIPE_LINE}[${bar}] ${done}/${total}`);
    },
    clear(): void {
      if (stream.isTTY) stream.write(WIPE_LINE);
    },
  };
}
