// `npm run bench [name…]`. A row is a file in rows/, whose default export gives lines of the table.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { cpus, loadavg, type } from 'node:os';
import { fileURLToPath } from 'node:url';

const ROWS = readdirSync(new URL('rows', import.meta.url)).map((file) => file.replace(/\.js$/, ''));

/** A process for each row, so that none inherits another's heap or compiled code. */
async function measure(name) {
  const child = fork(fileURLToPath(import.meta.url), [name], {
    execArgv: ['--expose-gc', '--import', 'tsx'],
  });
  let lines = [{ measure: name, sides: 'could not be measured', result: '', target: '', met: false }];
  child.on('message', (message) => (lines = message));
  await once(child, 'close');
  return lines;
}

async function printTable(names) {
  const machine = `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${type()}, Node ${process.versions.node}`;
  console.log(`${machine}; load average ${loadavg()[0].toFixed(1)} at the start.\n`);
  console.log('| Row | Measure | Figures | Result | Target |\n|---|---|---|---|---|');
  for (const name of names) {
    for (const { measure: what, sides, result, target, met } of await measure(name)) {
      const verdict = met === undefined ? 'none' : `${target}: ${met ? 'met' : '**missed**'}`;
      console.log(`| \`${name}\` | ${what} | ${sides} | ${result} | ${verdict} |`);
      if (met === false) process.exitCode = 1;
    }
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !ROWS.includes(name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are ${ROWS.join(', ')}.`);
  process.exitCode = 1;
} else if (process.send) {
  const { default: row } = await import(`./rows/${asked[0]}.js`);
  process.send(await row(), () => process.disconnect());
} else await printTable(asked.length ? asked : ROWS);
