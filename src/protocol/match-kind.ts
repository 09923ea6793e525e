/** How a page comes by an option's value. */
interface OptionSource {
  /**
   * The key of the string that names it in the form for a new room. Without one, the form does not offer it.
   * A choice is named by the string `<option>.<choice>`.
   */
  label?: string;
  /** A page sends its attribute of the same name, if there is one, unless this is set. */
  ignoresAttribute?: boolean;
}

/** A whole number. One that is out of range is brought within it. */
export interface NumberOption extends OptionSource {
  min: number;
  max: number;
  /** The form offers a list of every value from `min`, in steps of this size. */
  step?: number;
  default: number;
}

/** One of a few words. Any other is refused. */
export interface ChoiceOption<Choice extends string = string> extends OptionSource {
  choices: readonly Choice[];
  default: Choice;
}

export type OptionTable = Record<string, NumberOption | ChoiceOption>;

/** One way to play a game online, as both the page and the server know it. */
export interface MatchKind<Table extends OptionTable = OptionTable> {
  /** Unique among all games. It is sent as `match`. */
  name: string;
  /** The game whose rules it is played by. */
  mode: string;
  /** How many people it seats. A room waits for `min` unless it is asked for more. */
  players: { min: number; max: number };
  /**
   * What the creator of a room may choose, besides `players` and `seed`. A match that seats NPCs has an option
   * named `seats`, which counts them and the people.
   */
  options: Table;
  /** Added by a page's listing: a room's options in the player's words, a few words each, for the lobby. */
  describe?(
    options: RoomOptions,
    t: (key: string, facts?: Record<string, string | number>) => string,
  ): string[];
  /** Added by a page's listing: the setup of a like game against the computer, for a player who finds nobody. */
  practice?(options: RoomOptions, seed: string, name: string): object;
}

type CommonOptions = {
  /** How many people the room waits for. */
  players: number;
  /** Null gives each game in the room a random seed. */
  seed: string | null;
};

/** A room's options, of whatever kind of match. They are sent as `terms`. */
export type RoomOptions = CommonOptions & Record<string, number | string | null>;

/** A room's options, typed for one kind of match. */
export type OptionsOf<Kind extends MatchKind> = CommonOptions & {
  [Name in keyof Kind['options']]: Kind['options'][Name] extends ChoiceOption<infer Choice> ? Choice : number;
};
