import * as v from 'valibot';
import type { MatchRules } from '../../protocol/hosting.ts';
import type { MatchKind, OptionTable, RoomOptions } from '../../protocol/match-kind.ts';
import { LIMITS } from './limits.ts';

/** Options as a page asked for them: of the right types, but perhaps missing or out of range. */
export type RequestedOptions = Partial<Record<string, RoomOptions[string]>>;

const tableOf = ({ players, options }: MatchKind): OptionTable => ({
  players: { ...players, default: players.min },
  ...options,
});

/** Checks the types of a request's options, and drops those that this kind of match does not have. */
export function optionsSchema(kind: MatchKind): v.GenericSchema<unknown, RequestedOptions> {
  const entries = Object.entries(tableOf(kind)).map(([name, option]) => [
    name,
    v.nullish('choices' in option ? v.picklist(option.choices) : v.pipe(v.number(), v.finite())),
  ]);
  return v.object({
    ...Object.fromEntries(entries),
    seed: v.nullish(v.pipe(v.string(), v.maxLength(LIMITS.seedLength))),
  });
}

/** The playable options that are nearest to those requested. */
export function resolveOptions(match: MatchRules, requested: RequestedOptions): RoomOptions {
  const entries = Object.entries(tableOf(match.kind)).map(([name, option]) => {
    const value = requested[name] ?? option.default;
    if ('choices' in option) return [name, value];
    return [name, Math.min(option.max, Math.max(option.min, Math.round(Number(value))))];
  });
  const options: RoomOptions = { ...Object.fromEntries(entries), seed: requested.seed || null };
  return match.reconcile?.(options) ?? options;
}

/** In a quick match, a page chooses only the number of players. */
export function quickMatchOptions(match: MatchRules, requested: RequestedOptions): RoomOptions {
  const { players } = resolveOptions(match, { players: requested.players });
  return resolveOptions(match, { ...match.quickOptions?.(players), players });
}
