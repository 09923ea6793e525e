import { Console } from 'node:console';
import { parseArgs } from 'node:util';
import type { Flag } from '../engine/simulation.ts';
import { SIMULATIONS } from '../games/headless.ts';
import { loadBot } from './bot-file.ts';
import type { Command } from './command.ts';
import { describeFlags, readFlags } from './flags.ts';
import { progressBar } from './progress.ts';
import { asJson, asText, isMet } from './report.ts';

const MODES = Object.keys(SIMULATIONS);
const SHARED_FLAGS: Record<string, Flag> = {
  mode: { takes: 'name', effect: `the game: ${MODES.join(', ')}; by default ${MODES[0]}` },
  json: { effect: 'prints JSON in place of tables' },
};
/** The exit code. It is not 1, so that a script can tell a missed target from a mistake in the command. */
const TARGET_MISSED = 2;

/** The mode is read first, because it decides which other flags exist. */
function readMode(args: string[]): string {
  const { mode } = parseArgs({ args, options: { mode: { type: 'string' } }, strict: false }).values;
  const typed = mode === undefined ? [] : ['--mode', mode === true ? '' : String(mode)];
  return readFlags(typed, SHARED_FLAGS).flags.keyword('mode', MODES) ?? MODES[0];
}

export const simulate: Command = {
  summary: 'plays games with no screen, and reports how they went',
  options: describeFlags(SHARED_FLAGS),
  variants: Object.fromEntries(
    Object.entries(SIMULATIONS).map(([mode, { summary, flags }]) => [
      `[players…] --mode ${mode}`,
      { summary, options: describeFlags(flags) },
    ]),
  ),
  async run(args) {
    const mode = readMode(args);
    const simulation = SIMULATIONS[mode];
    const { flags, words: players } = readFlags(args, { ...SHARED_FLAGS, ...simulation.flags });
    // What a bot logs must stay out of the report.
    globalThis.console = new Console(process.stderr);
    const bar = progressBar(process.stderr);
    const report = await simulation.run({ players, flags, loadBot, progress: bar.show }).finally(bar.clear);
    process.stdout.write(`${flags.has('json') ? asJson(mode, report) : asText(report)}\n`);
    if (!report.targets.every(isMet)) process.exitCode = TARGET_MISSED;
  },
};
