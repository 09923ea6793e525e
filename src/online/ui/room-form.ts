import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { MatchKind, OptionTable, RoomOptions } from '../../protocol/match-kind.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

type Options = Partial<RoomOptions>;

interface Field {
  /** The key of a string. */
  label: string;
  value: Options[string];
  choices: { value: string | number; text: string }[];
  /** The options that a choice sets. */
  toOptions(chosen: string): Options;
}

function numbers(min: number, max: number, step = 1): Field['choices'] {
  const values = Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, index) => min + index * step);
  return values.map((value) => ({ value, text: `${value}` }));
}

/** The form seats no more people and NPCs together than the match may have people. */
function seating(kind: MatchKind, players: number, npcs: number): Options {
  return kind.options.seats ? { players, seats: Math.min(players + npcs, kind.players.max) } : { players };
}

function headcount(kind: MatchKind, options: Options): { players: number; npcs: number } {
  const { players = kind.players.min, seats = players } = options;
  return { players, npcs: Math.min(Number(seats), kind.players.max) - players };
}

/** The `players` and `seats` that the form shows for these options. */
export function seatingShown(kind: MatchKind, options: Options): Options {
  const { players, npcs } = headcount(kind, options);
  return seating(kind, players, npcs);
}

function optionField(tag: TagContext, name: string, option: OptionTable[string], options: Options): Field[] {
  if (!option.label) return [];
  const isChoice = 'choices' in option;
  const choices = isChoice
    ? option.choices.map((value) => ({ value, text: tag.t(`${name}.${value}`) }))
    : numbers(option.min, option.max, option.step);
  const toOptions = (chosen: string): Options => ({ [name]: isChoice ? chosen : Number(chosen) });
  return [{ label: option.label, value: options[name] ?? option.default, choices, toOptions }];
}

/** What the creator of a room may choose: the people, the NPCs, and each option that has a label. */
export function roomFields(tag: TagContext, kind: MatchKind, options: Options): Field[] {
  const { min, max } = kind.players;
  const { players, npcs } = headcount(kind, options);
  const peopleField: Field = {
    label: 'hall.people',
    value: players,
    choices: numbers(min, max),
    toOptions: (count) => seating(kind, Number(count), npcs),
  };
  if (tag.settings.get('locked')) return [peopleField];
  const npcsField: Field = {
    label: 'hall.npcs',
    value: npcs,
    choices: numbers(0, max - players),
    toOptions: (count) => seating(kind, players, Number(count)),
  };
  const others = Object.entries(kind.options).flatMap(([name, option]) =>
    optionField(tag, name, option, options),
  );
  return kind.options.seats ? [peopleField, npcsField, ...others] : [peopleField, ...others];
}

export function roomForm(
  tag: TagContext,
  kind: MatchKind,
  options: Options,
  onChange: (changed: Options) => void,
): TemplateResult {
  const select = ({ label, value, choices, toOptions }: Field): TemplateResult =>
    html`<label>${tag.t(label)}<select @change=${(event: Event) => onChange(toOptions((event.target as HTMLSelectElement).value))}>
      ${choices.map((choice) => html`<option value=${choice.value} .selected=${choice.value === value}>${choice.text}</option>`)}
    </select></label>`;
  // New selects for each match, or one would keep what the player chose for another.
  return html`<div class="room-options">${keyed(kind, roomFields(tag, kind, options).map(select))}</div>`;
}
