import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs a program that starts the server, in a process group of its own, and resolves once the server listens.
 * `closed` resolves to the program's exit code once the server has ended too, since that holds the same pipes.
 */
export async function launchThrough([program, ...args], options) {
  const child = spawn(program, args, { detached: true, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const printed = { stdout: '', stderr: '' };
  let running = true;
  const closed = once(child, 'close').then(([code]) => ((running = false), code));
  for (const stream of Object.keys(printed)) child[stream].on('data', (text) => (printed[stream] += text));

  /** Resolves to the pattern's first group. */
  async function until(stream, pattern) {
    while (!pattern.test(printed[stream])) {
      if (!running) throw new Error(`It ended without printing ${pattern}:\n${printed.stderr}`);
      await Promise.race([once(child[stream], 'data'), closed]);
    }
    return pattern.exec(printed[stream])[1];
  }

  return {
    child,
    printed,
    closed,
    until,
    http: `http://${await until('stdout', /listening on ws:\/\/(\S+)\n/)}`,
    /** Throws if a line of it is not JSON. */
    log: () =>
      printed.stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    signalGroup: (signal) => running && process.kill(-child.pid, signal),
  };
}
