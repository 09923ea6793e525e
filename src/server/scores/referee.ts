import { Worker } from 'node:worker_threads';
import type { Limits } from '../http/limits.ts';
import { Refusal, type RefusalReason } from '../../protocol/refusal.ts';
import type { Claim, Finding } from './verify.ts';

export interface Sender {
  guest: string;
  address: string;
}

export type Reply = { finding: Finding } | { reason: RefusalReason; message: string };

const busy = (message: string) => new Refusal('busy', message, { headers: { 'retry-after': '30' } });

/** Has replays played again, one at a time, in a thread of their own, so that no room waits for them. */
export class Referee {
  readonly #limits: Limits;
  readonly #senders = new Set<Sender>();
  #last: Promise<unknown> = Promise.resolve();
  #worker: Worker | null = null;
  #closed = false;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async judge(claim: Claim, { guest, address }: Sender): Promise<Finding> {
    const { replayBytes, replayQueue, replaysPerGuest, replaysPerAddress } = this.#limits;
    if (Buffer.byteLength(claim.replay) > replayBytes)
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
    const judged = this.#last.then(() => this.#play(claim)).finally(() => this.#senders.delete(sender));
    this.#last = judged.catch(() => {});
    return judged;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#worker?.terminate();
  }

  #hire(): Worker {
    const worker = new Worker(new URL('thread.mjs', import.meta.url), {
      workerData: this.#limits,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.replayMegabytes },
    });
    const forget = () => void (this.#worker === worker && (this.#worker = null));
    return worker.on('error', forget).on('exit', forget);
  }

  async #play(claim: Claim): Promise<Finding> {
    const stopping = () => busy('The server is stopping. Send this replay again later.');
    if (this.#closed) throw stopping();
    const worker = (this.#worker ??= this.#hire());
    const overworked = (what: string) =>
      new Refusal('too-long', `This replay takes too much ${what} to check.`);
    let tidy = () => {};
    try {
      return await new Promise<Finding>((resolve, reject) => {
        const replied = (reply: Reply) =>
          'finding' in reply ? resolve(reply.finding) : reject(new Refusal(reply.reason, reply.message));
        const failed = (error: NodeJS.ErrnoException) =>
          reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? overworked('memory') : error);
        const ended = () => reject(stopping());
        const timer = setTimeout(() => {
          this.#worker = null;
          void worker.terminate();
          reject(overworked('time'));
        }, this.#limits.replaySeconds * 1000);
        tidy = () => {
          clearTimeout(timer);
          worker.off('message', replied).off('error', failed).off('exit', ended).unref();
        };
        worker.on('message', replied).on('error', failed).on('exit', ended).postMessage(claim);
      });
    } finally {
      tidy();
    }
  }
}
