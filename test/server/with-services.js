// Runs a command with a private MariaDB and Redis, which end when it does.
import { spawn } from 'node:child_process';
import { startMariadb, startRedis } from './services.js';

// Only `exit` stops the two servers.
process.on('SIGTERM', () => process.exit(1));

const env = {
  ...process.env,
  DUKES_TEST_MYSQL: (await startMariadb()) ?? '',
  DUKES_TEST_REDIS: (await startRedis()) ?? '',
};
const [program, ...args] = process.argv.slice(2);
const child = spawn(program, args, { env, stdio: 'inherit' });
child.on('exit', (code) => process.exit(code ?? 1));
process.on('exit', () => child.kill());
