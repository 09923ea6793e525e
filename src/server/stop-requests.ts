import { readFileSync } from 'node:fs';
import { isatty } from 'node:tty';
import { log } from './log.ts';

const WATCH_MS = 500;
/** A script that is the server and no more. Whatever npm starts hands its script down, and `&` outlives npm on purpose. */
const SERVER_SCRIPT = /^(["']?dukes-of-the-realm-server|exec node .*src\/server\/main\.ts)[^&]*$/;

/** The parent of a process that is `sh -c`. Only Linux tells, and only there does `sh` stay beside its one command. */
function parentOfShell(pid: number): string | undefined {
  try {
    if (readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[1] !== '-c') return undefined;
    return /^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  } catch {
    return undefined;
  }
}

/** npm does not pass on SIGHUP, and its shell passes on nothing, but an orphan gets a new parent. */
function watchNpm(onEnded: () => void): NodeJS.Timeout {
  const ancestors = () => `${process.ppid} ${parentOfShell(process.ppid)}`;
  const atStart = ancestors();
  const check = () => {
    if (ancestors() !== atStart) onEnded();
  };
  return setInterval(check, WATCH_MS).unref();
}

/** Calls `stop` once, at a signal, or when the npm or npx that runs the server has ended. */
export function onStopRequest(stop: (cause: string) => void): void {
  let requested = false;
  // Ctrl+C comes twice: from the terminal, and passed on by npm.
  function request(cause: string) {
    if (!requested) stop(cause);
    requested = true;
  }
  const underNpm = SERVER_SCRIPT.test(process.env.npm_lifecycle_script ?? '');
  const watch = underNpm ? watchNpm(() => request('npm ended')) : undefined;
  const inTerminal = isatty(1) || isatty(2);
  process.on('SIGINT', request).on('SIGTERM', request);
  process.on('SIGHUP', () => {
    if (inTerminal) return request('SIGHUP');
    // Node undoes what nohup sets, so the same hangup has ended npm. The server is meant to outlive both.
    clearInterval(watch);
    log.info('SIGHUP is ignored, since the server has no terminal');
  });
}
