import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { TaskQueue } from '../../engine/task-queue.ts';
import { Refusal, type RefusalReason } from '../../protocol/refusal.ts';
import type { Limits } from '../api-limits.ts';
import type { Submission, VerifiedScore } from './verify.ts';

export interface Sender {
  guest: string;
  address: string;
}

/** A `Refusal` would lose its class between threads, so the worker sends its fields. */
export type WorkerReply = { verified: VerifiedScore } | { reason: RefusalReason; message: string };

const busy = (message: string) => new Refusal('busy', message, { headers: { 'retry-after': '30' } });
const stopping = () => busy('The server is stopping. Send this replay again later.');
const tooCostly = (resource: string) =>
  new Refusal('too-long', `This replay takes too much ${resource} to check.`);

/** Verifies replays one at a time in a worker thread, so that no room waits for them. */
export class ReplayVerifier {
  readonly #limits: Limits;
  readonly #queue = new TaskQueue();
  /** One for each replay that is waiting or being played. */
  readonly #senders = new Set<Sender>();
  #worker: Worker | null = null;
  #closed = false;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Throws a `Refusal`. */
  async verify(submission: Submission, { guest, address }: Sender): Promise<VerifiedScore> {
    const { replayBytes, replayQueue, replaysPerGuest, replaysPerAddress } = this.#limits;
    if (Buffer.byteLength(submission.replay) > replayBytes)
      throw new Refusal('too-large', `A replay may have ${replayBytes} bytes.`);
    const waiting = [...this.#senders];
    if (
      waiting.length >= replayQueue ||
      waiting.filter((other) => other.guest === guest).length >= replaysPerGuest ||
      waiting.filter((other) => other.address === address).length >= replaysPerAddress
    )
      throw busy('Too many replays are waiting to be checked. Send this one again later.');

    const sender = { guest, address };
    this.#senders.add(sender);
    try {
      return await this.#queue.run(() => this.#verifyInWorker(submission));
    } finally {
      this.#senders.delete(sender);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('thread.mjs', import.meta.url), {
      workerData: this.#limits,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.replayMegabytes },
    });
    const forget = () => {
      if (this.#worker === worker) this.#worker = null;
    };
    return worker.on('error', forget).on('exit', forget);
  }

  async #verifyInWorker(submission: Submission): Promise<VerifiedScore> {
    if (this.#closed) throw stopping();
    this.#worker ??= this.#startWorker();
    const worker = this.#worker;
    const waiting = new AbortController();
    const onExit = () => waiting.abort(stopping());
    const timer = setTimeout(() => {
      this.#worker = null;
      void worker.terminate();
      waiting.abort(tooCostly('time'));
    }, this.#limits.replaySeconds * 1000);
    try {
      worker.on('exit', onExit).postMessage(submission);
      const [reply]: WorkerReply[] = await once(worker, 'message', { signal: waiting.signal });
      if ('verified' in reply) return reply.verified;
      throw new Refusal(reply.reason, reply.message);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') throw tooCostly('memory');
      // `once` wraps the reason of an abort in an error of its own.
      throw (error as Error).name === 'AbortError' ? waiting.signal.reason : error;
    } finally {
      clearTimeout(timer);
      // An idle worker must not keep the process alive.
      worker.off('exit', onExit).unref();
    }
  }
}
