import { LIMITS } from '../api-limits.ts';
import { openStorage, type Storage } from '../storage/open.ts';
import { backup } from './backup.ts';
import { demandExisting } from './existing-database.ts';
import { banGuest, findGuests, removeGuest, removeScores, renameGuest, unbanGuest } from './moderation.ts';

export interface CommandOptions {
  /** A SQLite file or a `mysql://` URL. */
  database: string;
  /** What the name of a file is relative to. */
  folder: string;
}

interface Command {
  /** In lower case the command's own words, and in capitals what the operator gives. */
  usage: string;
  effect: string;
  run(options: CommandOptions, ...values: string[]): Promise<string>;
}

const withStorage =
  (work: (storage: Storage, ...values: string[]) => Promise<string>): Command['run'] =>
  async ({ database }, ...values) => {
    await demandExisting(database);
    const storage = await openStorage(database);
    return work(storage, ...values).finally(() => storage.close());
  };

const COMMANDS: Command[] = [
  {
    usage: 'backup FILE',
    effect: 'Copies a SQLite database to a new file',
    run: ({ database, folder }, file) => backup(database, folder, file),
  },
  {
    usage: 'guests find TEXT',
    effect: 'Shows the guests with this in their name, or with this id',
    run: withStorage(findGuests),
  },
  {
    usage: 'guests rename ID NAME',
    effect: `Gives a guest a name that it must keep for ${LIMITS.nameLockDays} days`,
    run: withStorage(renameGuest),
  },
  {
    usage: 'guests ban ID',
    effect: 'Shuts a guest out, and hides it from the boards',
    run: withStorage(banGuest),
  },
  { usage: 'guests unban ID', effect: 'Undoes a ban', run: withStorage(unbanGuest) },
  {
    usage: 'guests remove ID',
    effect: 'Deletes a guest and all that it holds',
    run: withStorage(removeGuest),
  },
  {
    usage: 'scores remove ID',
    effect: "Deletes a guest's rows from every board",
    run: withStorage(removeScores),
  },
];

/** What each command does, by its usage. */
export const COMMAND_HELP: Record<string, string> = Object.fromEntries(
  COMMANDS.map(({ usage, effect }) => [usage, effect]),
);

const isValue = (part: string) => part === part.toUpperCase();

/** Runs an operator's command, and resolves to the text to print. The message of an error is fit to print too. */
export async function runCommand(words: string[], options: CommandOptions): Promise<string> {
  const command = COMMANDS.find(({ usage }) =>
    usage.split(' ').every((part, index) => isValue(part) || part === words[index]),
  );
  if (!command)
    throw new Error(`There is no such command. There are: ${Object.keys(COMMAND_HELP).join(', ')}.`);
  const parts = command.usage.split(' ');
  if (words.length !== parts.length || words.includes(''))
    throw new Error(`Expected "${command.usage}". Put quotes around a value that has spaces.`);
  return command.run(options, ...words.filter((_, index) => isValue(parts[index])));
}
