// Types that check what a site hands over as far as its own types allow. Nothing here runs.

/**
 * The type of an argument that must be `Exact` wherever the compiler knows its value. A keyword that is only known
 * to be a `string`, as in imported JSON or a form's field, is left to be checked when the program runs.
 * Naming `Given` in the branch that is never taken is what has it inferred from the argument.
 */
export type Checked<Exact, Given> = [Given] extends [unknown] ? Relaxed<Exact, Given> : Given;

type Relaxed<Exact, Given> = [Given] extends [never]
  ? Exact
  : unknown extends Given
    ? unknown
    : RelaxedMember<Exact, Given>;

type RelaxedMember<Exact, Given> = Exact extends string
  ? string extends Given
    ? string
    : Exact
  : Exact extends (...parameters: infer Parameters) => infer Result
    ? RelaxedFunction<Exact, Parameters, Result, Given>
    : Exact extends readonly (infer Item)[]
      ? readonly Relaxed<Item, FieldOf<Given, number>>[]
      : { [Key in keyof Exact]: Relaxed<Exact[Key], FieldOf<Given, Key>> };

/** One that is typed more widely, as a bot for any game is, fits too. */
type RelaxedFunction<Exact, Parameters extends unknown[], Result, Given> = Given extends (
  ...parameters: never
) => infer GivenResult
  ? Exact extends Given
    ? Given
    : Exact | ((...parameters: Parameters) => Relaxed<Result, GivenResult>)
  : Exact;

type FieldOf<Given, Key> = Given extends object ? Given[Key & keyof Given] : never;
