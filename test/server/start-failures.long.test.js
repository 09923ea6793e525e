import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startServer } from './support.js';

test('a busy port, or a database or Redis that is down, ends the start with one clear line', async () => {
  const server = await startServer();
  const fails = (flags, line) =>
    assert.rejects(startServer(...flags), ({ code, message }) => {
      assert.match(message, line);
      return code === 1 && !message.includes('secret') && message.trim().split('\n').length === 1;
    });
  await fails(['--port', server.port], /the port is in use/).finally(server.stop);
  await fails(['--redis', `redis://:secret@127.0.0.1:${server.port}`], /Cannot reach Redis at 127/);
  await fails(
    ['--database', `mysql://duke:secret@127.0.0.1:${server.port}/realm`],
    /Cannot open the database/,
  );
});
