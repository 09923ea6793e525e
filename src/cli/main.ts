import type { Command } from './command.ts';
import { serve } from './serve.ts';

const COMMANDS: Readonly<Record<string, Command>> = { serve };

function help(): string {
  const sections = Object.entries(COMMANDS).map(([name, { summary, options }]) => {
    const lines = Object.entries(options).map(([option, effect]) => `  ${option.padEnd(18)}${effect}`);
    return [`${name}: ${summary}`, ...lines].join('\n');
  });
  return ['Usage: dukes-of-the-realm [command] [options]', ...sections].join('\n\n');
}

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(help());
  const [name, ...options] = args[0] && !args[0].startsWith('-') ? args : ['serve', ...args];
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(`There is no command "${name}". --help lists them.`);
  await COMMANDS[name].run(options);
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
