import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { wrap, type Endpoint, type Remote } from 'comlink';
import { Refusal } from '../../protocol/refusal.ts';
import { logError } from '../log.ts';
import { databaseDown } from './faults.ts';
import type { Outcome, StorageWorker } from './worker.ts';

/** One worker thread with the database open in it. */
export class StorageThread {
  readonly opened: ReturnType<StorageWorker['open']>;
  hasEnded = false;
  readonly #worker: Worker;
  readonly #remote: Remote<StorageWorker>;
  /** Rejects each call that has no answer yet. Comlink would leave them waiting for a thread that has ended. */
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(...args: Parameters<StorageWorker['open']>) {
    const { port1, port2 } = new MessageChannel();
    this.#remote = wrap(port1 as MessagePort & Endpoint);
    port1.unref();
    this.#worker = new Worker(new URL('thread.mjs', import.meta.url), {
      workerData: port2,
      transferList: [port2],
      execArgv: [],
    })
      .on('error', (error) => logError("The database's thread failed", error))
      .on('exit', () => {
        this.hasEnded = true;
        for (const reject of this.#waiting) reject(databaseDown(new Error('Its thread has ended.')));
      });
    this.opened = this.#waitFor(this.#remote.open(...args));
    this.opened.catch(() => this.end());
  }

  async call(operation: string, args: unknown[]): Promise<unknown> {
    await this.opened.catch((error) => Promise.reject(databaseDown(error)));
    const outcome = await this.#waitFor<Outcome>(this.#remote.call(operation, args));
    if ('answer' in outcome) return outcome.answer;
    const { reason, message, ...response } = outcome.refusal;
    throw Object.assign(
      new Refusal(reason, message, response),
      outcome.cause && { cause: new Error(outcome.cause) },
    );
  }

  async end(): Promise<void> {
    this.hasEnded = true;
    await this.#worker.terminate();
  }

  /** The thread keeps the process alive only while somebody waits for it. */
  #waitFor<T>(answer: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#worker.ref();
      answer.then(resolve, reject).finally(() => {
        this.#waiting.delete(reject);
        if (!this.#waiting.size && !this.hasEnded) this.#worker.unref();
      });
    });
  }
}
