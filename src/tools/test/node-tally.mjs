import { inspect } from 'node:util';
import { emptyTally } from './tally.mjs';

/**
 * A reporter for `node --test` that writes only the tally, as JSON.
 * @param {AsyncIterable<import('node:test/reporters').TestEvent>} events
 */
export default async function* nodeTally(events) {
  const tally = emptyTally();
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    if (data.details.type === 'suite' || data.todo) continue;
    if (data.skip) tally.skips.push(typeof data.skip === 'string' ? data.skip : data.name);
    else if (type === 'test:pass') tally.passed++;
    else tally.failures.push(`${data.name}\n${inspect(data.details.error.cause)}`);
  }
  yield JSON.stringify(tally);
}
