import { setImmediate as nextTask } from 'node:timers/promises';
import { workerData, type MessagePort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { TaskQueue } from '../../engine/task-queue.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { describe } from './faults.ts';
import { openStorage } from './open.ts';

export type Method = (...args: unknown[]) => Promise<unknown>;

/** A `Refusal` would lose its class between threads, so its fields are sent. `cause` is for the log. */
export type Outcome =
  | { answer: unknown }
  | { refusal: Pick<Refusal, 'reason' | 'message' | 'status' | 'headers'>; cause?: string };

/** By the name of each operation, such as `saves.write`. */
const methods = new Map<string, Method>();

const roomWrites = new TaskQueue();
const others = new TaskQueue();

async function inTurn(operation: string, work: () => Promise<unknown>) {
  // A write that its caller has given up on must not land on top of the next.
  if (operation === 'rooms.write') return roomWrites.run(work);
  // Players wait for the rooms' write. Other calls begin one to a turn of the event loop, so it passes those waiting.
  await others.run(nextTask);
  return work();
}

const worker = {
  async open(...args: Parameters<typeof openStorage>) {
    const { isNewFile, check, close, ...parts } = await openStorage(...args);
    methods.set('check', check).set('close', close);
    for (const [part, object] of Object.entries(parts)) {
      for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(object)))
        if (name !== 'constructor') methods.set(`${part}.${name}`, Reflect.get(object, name).bind(object));
    }
    return { isNewFile, operations: [...methods.keys()] };
  },

  async call(operation: string, args: unknown[]): Promise<Outcome> {
    try {
      return { answer: await inTurn(operation, () => methods.get(operation)!(...args)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason, message, status, headers, cause } = error;
      return { refusal: { reason, message, status, headers }, cause: cause ? describe(cause) : undefined };
    }
  },
};

export type StorageWorker = typeof worker;

expose(worker, workerData as MessagePort & Endpoint);
