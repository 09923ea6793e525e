import { parseArgs } from 'node:util';
import type { Flag, Flags } from '../engine/simulation.ts';

interface CommandLine {
  flags: Flags;
  words: string[];
  /** The flag or the variable that gave a value, for an error to name. */
  sourceOf(name: string): string;
}

const YES = ['1', 'true', 'yes', 'on'];
const NO = ['0', 'false', 'no', 'off'];

export const variableOf = (name: string): string => `DUKES_${name.toUpperCase().replaceAll('-', '_')}`;

/** Splits a command line into the flags that are `known` and the other words. `env` fills in for a missing flag. */
export function readFlags(
  args: string[],
  known: Record<string, Flag>,
  env: NodeJS.ProcessEnv = {},
): CommandLine {
  const options = Object.fromEntries(
    Object.entries(known).map(([name, { takes }]) => [name, { type: takes ? 'string' : 'boolean' } as const]),
  );
  // Node's strict mode would check the same things, but words its errors for programmers.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(known, name)) throw new Error(`There is no option ${rawName}. --help lists them.`);
    const { takes } = known[name];
    if (takes && (!value || value.startsWith('--'))) throw new Error(`${rawName} needs a ${takes} after it.`);
    if (!takes && value !== undefined) throw new Error(`${rawName} takes no value.`);
  }

  const text = (name: string) => (values[name] as string | undefined) ?? (env[variableOf(name)] || undefined);
  const sourceOf = (name: string) => (name in values ? `--${name}` : variableOf(name));
  function read<T>(name: string, accepts: string, convert: (typed: string) => T | undefined): T | undefined {
    const typed = text(name);
    if (typed === undefined) return undefined;
    const value = convert(typed);
    if (value !== undefined) return value;
    // A variable, or a URL given to the wrong flag, may hold a password.
    const quoted = name in values && !typed.includes('@') ? `, not "${typed}"` : '';
    throw new Error(`${sourceOf(name)} takes ${accepts}${quoted}.`);
  }
  const flags: Flags = {
    text,
    has: (name) => name in values || YES.includes(flags.keyword(name, [...YES, ...NO]) ?? ''),
    whole: (name, min, max) =>
      read(name, `a whole number from ${min} to ${max}`, (typed) =>
        /^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max ? Number(typed) : undefined,
      ),
    keyword: (name, words) =>
      read(name, `one of ${words.join(', ')}`, (typed) => words.find((word) => word === typed.toLowerCase())),
  };
  return { flags, words: positionals, sourceOf };
}

/** Flags as `--help` lists them. */
export const describeFlags = (flags: Record<string, Flag>): Record<string, string> =>
  Object.fromEntries(
    Object.entries(flags).map(([name, { takes, effect }]) => [
      `--${name}${takes ? ` <${takes}>` : ''}`,
      effect,
    ]),
  );
