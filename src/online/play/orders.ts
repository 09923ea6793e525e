import type { Command, Verdict } from '../../engine/contract.ts';
import { isRecord } from '../../engine/guards.ts';
import type { Line } from './line.ts';

/** Milliseconds that an order waits for its verdict. */
const PATIENCE = 10_000;
/** Characters. No sound order comes near it, and a far longer one would cost the connection. */
const LONGEST_ORDER = 1000;

const refusal = (reason: string): Verdict => ({ ok: false, reason });

/** The orders that are on their way to the server. Each is answered, whatever becomes of the line. */
export class Orders {
  readonly #pending = new Map<number, (verdict: Verdict) => void>();
  #sent = 0;

  async give(line: Line | null, given: unknown): Promise<Verdict> {
    const text = asJson(given);
    if (!text) return refusal('bad-command');
    if (text.length > LONGEST_ORDER) return refusal('too-large');
    if (!line) return refusal('offline');
    const id = ++this.#sent;
    line.send('order', { id, command: JSON.parse(text) as Command });
    const timer = setTimeout(() => this.settle(id, refusal('no-answer')), PATIENCE);
    return new Promise<Verdict>((resolve) => this.#pending.set(id, resolve)).finally(() =>
      clearTimeout(timer),
    );
  }

  settle(id: number, verdict: Verdict): void {
    this.#pending.get(id)?.(verdict);
    this.#pending.delete(id);
  }

  /** The line is gone, and nobody knows whether these arrived. */
  abandon(): void {
    for (const id of this.#pending.keys()) this.settle(id, refusal('no-answer'));
  }
}

function asJson(command: unknown): string | undefined {
  try {
    return isRecord(command) && typeof command.type === 'string' ? JSON.stringify(command) : undefined;
  } catch {
    return undefined;
  }
}
