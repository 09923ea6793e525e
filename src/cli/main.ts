import { check } from './check/index.ts';
import type { Command, Usage } from './command.ts';
import { serve } from './serve.ts';
import { simulate } from './simulate.ts';

const COMMANDS: Readonly<Record<string, Command>> = { serve, simulate, check };

function section(name: string, { summary, options }: Usage): string {
  const lines = Object.entries(options).map(([option, effect]) => `  ${option.padEnd(20)}${effect}`);
  return [`${name}: ${summary}`, ...lines].join('\n');
}

/** The help for one command if `asked` names one, or else for all. */
function help(asked: string): string {
  const sections = (Object.hasOwn(COMMANDS, asked) ? [asked] : Object.keys(COMMANDS)).flatMap((name) => [
    section(name, COMMANDS[name]),
    ...Object.entries(COMMANDS[name].variants ?? {}).map(([form, usage]) =>
      section(`${name} ${form}`, usage),
    ),
  ]);
  return ['Usage: dukes-of-the-realm [command] [options]', ...sections].join('\n\n');
}

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(help(args[0]));
  const [name, ...options] = args[0] && !args[0].startsWith('-') ? args : ['serve', ...args];
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`There is no command "${name}". --help lists them.`);
  await COMMANDS[name].run(options);
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
