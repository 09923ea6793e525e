import type { Command, Verdict } from '../../engine/contract.ts';
import { isRecord } from '../../engine/guards.ts';
import type { Connection } from './connection.ts';

const VERDICT_TIMEOUT_MS = 10_000;
/** In characters. No valid order comes near it, and the server would disconnect a page for a far longer one. */
const MAX_ORDER_LENGTH = 1000;

const refusal = (reason: string): Verdict => ({ ok: false, reason });

/** The orders that are on their way to the server. Each gets a verdict, whatever becomes of the connection. */
export class PendingOrders {
  readonly #resolvers = new Map<number, (verdict: Verdict) => void>();
  #lastId = 0;

  async send(connection: Connection | null, command: unknown): Promise<Verdict> {
    const text = asJson(command);
    if (!text) return refusal('bad-command');
    if (text.length > MAX_ORDER_LENGTH) return refusal('too-large');
    if (!connection) return refusal('offline');
    const id = ++this.#lastId;
    connection.send('order', { id, command: JSON.parse(text) as Command });
    const timer = setTimeout(() => this.resolve(id, refusal('no-answer')), VERDICT_TIMEOUT_MS);
    return new Promise<Verdict>((resolve) => this.#resolvers.set(id, resolve)).finally(() =>
      clearTimeout(timer),
    );
  }

  resolve(id: number, verdict: Verdict): void {
    this.#resolvers.get(id)?.(verdict);
    this.#resolvers.delete(id);
  }

  /** The connection is gone, and nobody knows whether these arrived. */
  abandon(): void {
    for (const id of this.#resolvers.keys()) this.resolve(id, refusal('no-answer'));
  }
}

function asJson(command: unknown): string | undefined {
  try {
    return isRecord(command) && typeof command.type === 'string' ? JSON.stringify(command) : undefined;
  } catch {
    return undefined;
  }
}
