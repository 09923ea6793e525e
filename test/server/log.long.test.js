import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';

test('Colyseus writes to the log, and an error leaves out what it was given', async () => {
  const program = `
    import * as colyseus from '@colyseus/core';
    import { captureColyseusLog } from './src/server/colyseus-log.ts';
    import { logError } from './src/server/log.ts';
    await captureColyseusLog();
    colyseus.logger.warn('room %s', 'friday', 2);
    const given = { command: { args: ['secret'] }, sql: 'secret', input: 'secret' };
    logError('It failed', Object.assign(new Error('Refused'), given));`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', program];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  const [first, second] = stderr.split('\n', 2).map((line) => JSON.parse(line));
  assert.deepEqual([stdout, first.level, first.from, first.msg], ['', 40, 'colyseus', 'room friday 2']);
  assert.deepEqual(Object.keys(second.err), ['type', 'message', 'stack']);
});
