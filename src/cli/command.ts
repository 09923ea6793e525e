/** A subcommand of `dukes-of-the-realm`. */
export interface Command {
  summary: string;
  /** Each option as it is typed, and what it does. */
  options: Record<string, string>;
  /** Throws an error, whose message the user reads, if it cannot do its work. */
  run(args: string[]): Promise<void>;
}
