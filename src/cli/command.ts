/** A section of `--help`. */
export interface Usage {
  summary: string;
  /** Each option as it is typed, and what it does. */
  options: Record<string, string>;
}

/** A subcommand of `dukes-of-the-realm`. */
export interface Command extends Usage {
  /** Forms of the command that have options of their own. Each key is what follows the command's name. */
  variants?: Record<string, Usage>;
  /** Throws an error, whose message the user reads, if it cannot do its work. */
  run(args: string[]): Promise<void>;
}
