// Runs a command with a private MariaDB and Redis, which end when it does.
import { spawn } from 'node:child_process';
import { startMariadb, startRedis } from './services.js';

const [program, ...args] = process.argv.slice(2);
let child;
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    child?.kill(signal);
    process.exit(1);
  });
}

const env = {
  ...process.env,
  DUKES_TEST_MYSQL: (await startMariadb()) ?? '',
  DUKES_TEST_REDIS: (await startRedis()) ?? '',
};
child = spawn(program, args, { env, stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1));
