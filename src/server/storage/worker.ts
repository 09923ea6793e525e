import { workerData, type MessagePort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { Refusal } from '../../protocol/refusal.ts';
import { openStorage } from './open.ts';

export type Method = (...args: unknown[]) => Promise<unknown>;

/** A `Refusal` would lose its class between threads, so its fields are sent. */
export type Outcome =
  { answer: unknown } | { refusal: Pick<Refusal, 'reason' | 'message' | 'status' | 'headers'> };

/** By the name of each operation, such as `saves.write`. */
const methods = new Map<string, Method>();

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
      return { answer: await methods.get(operation)!(...args) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason, message, status, headers } = error;
      return { refusal: { reason, message, status, headers } };
    }
  },
};

export type StorageWorker = typeof worker;

expose(worker, workerData as MessagePort & Endpoint);
