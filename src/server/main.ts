import { readOptions, usage } from './flags.ts';
import { setLogLevel } from './log.ts';
import manifest from './package.json';

async function main() {
  // npm runs a script in the package's folder, and says in INIT_CWD where it was called.
  const folder = (process.env.npm_lifecycle_event === 'server' && process.env.INIT_CWD) || process.cwd();
  const options = readOptions(process.argv.slice(2), folder, process.env);
  if (options === 'version') return console.log(manifest.version);
  if (options !== 'help') {
    setLogLevel(options.logLevel);
    if (!options.command.length) return (await import('./serve.ts')).serve(options);
  }

  const { COMMAND_HELP, runCommand } = await import('./commands/index.ts');
  if (options === 'help') return console.log(usage(COMMAND_HELP));
  const { command, database } = options;
  // npm keeps for itself the options that come before `--`, and passes on only their values.
  if (!Object.keys(COMMAND_HELP).some((form) => form.split(' ')[0] === command[0]))
    throw new Error(
      'There is no such command; --help lists them, and the server runs without one. Each value follows its option, ' +
        'as in --port 2567, and a switch such as --site takes none. With npm, the options come after "--".',
    );
  console.log(await runCommand(command, { database, folder }));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
