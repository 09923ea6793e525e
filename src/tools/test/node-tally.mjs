/**
 * A reporter for `node --test` that writes only the counts and the reason for each skip, as JSON.
 * @param {AsyncIterable<import('node:test/reporters').TestEvent>} events
 */
export default async function* nodeTally(events) {
  const tally = { passed: 0, failed: 0, skipped: 0, reasons: /** @type {string[]} */ ([]) };
  for await (const { type, data } of events) {
    if (type !== 'test:pass' && type !== 'test:fail') continue;
    if (data.details.type === 'suite' || data.todo) continue;
    tally[data.skip ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed']++;
    if (typeof data.skip === 'string') tally.reasons.push(data.skip);
  }
  yield JSON.stringify(tally);
}
