// The controls of the editor's pages. None knows a limit: the format refuses a value, and the field says why.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { DukesError } from '../../../engine/error.ts';
import { icon } from '../../../ui/icon.ts';
import type { Editor } from './editor.ts';
import type { Draft } from './model/draft.ts';

interface Field<T> {
  /** Tells it from every other field on show. */
  name: string;
  label: string;
  value: T | undefined;
  /** What counts while it is empty. A number without one must be given. */
  fallback?: string | number;
  picture?: TemplateResult;
  /** The draft with the new value. */
  change(value: T | undefined): Draft;
}

/** No option takes it, so it has the format say what it would take. */
const NOT_A_NUMBER = -1;

/** Answers whether the value was taken. */
function enter<T>({ bench }: Editor, field: Field<T>, typed: string, value: T | undefined): boolean {
  const error = bench.edit(field.change(value), field.name);
  // The first digits of a number that is refused were never meant either.
  if (error && typeof value === 'number') bench.retract(field.name);
  if (error) bench.choose({ refused: { field: field.name, typed, error } });
  return !error;
}

function explain({ tag, t }: Editor, error: DukesError): string {
  if (error.wording === 'too-long') return t('editor.tooLong', error.facts);
  const [, min, max] = /^(\d+)…(\d+)$/.exec(String(error.facts.expected)) ?? [];
  return max ? t('editor.range', { min: Number(min), max: Number(max) }) : tag.explain(error);
}

function labelled<T>(
  editor: Editor,
  { name, label, value, picture }: Field<T>,
  control: (shown: string, isRefused: boolean) => TemplateResult,
): TemplateResult {
  const { refused } = editor.bench.choices;
  const own = refused?.field === name ? refused : undefined;
  return html`<label class="field"><span>${picture}${label}</span>${control(own?.typed ?? String(value ?? ''), !!own)}</label>
    ${own ? html`<small class="fault" role="alert">${label}: ${explain(editor, own.error)}</small>` : nothing}`;
}

export function numberField(editor: Editor, field: Field<number>): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const { value, valueAsNumber, validity } = target as HTMLInputElement;
    const blank = validity.badInput || field.fallback === undefined ? NOT_A_NUMBER : undefined;
    enter(editor, field, value, value ? valueAsNumber : blank);
  };
  return labelled(
    editor,
    field,
    (shown, isRefused) =>
      html`<input type="number" inputmode="numeric" min="0" placeholder=${field.fallback ?? nothing} aria-invalid=${isRefused} .value=${live(shown)} @input=${onInput} />`,
  );
}

/** With `rows`, it takes several lines. */
export function textField(
  editor: Editor,
  field: Field<string> & { rows?: number; lang?: string },
): TemplateResult {
  const { rows, lang = nothing, fallback = nothing } = field;
  const onInput = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    enter(editor, field, value, value || undefined);
  };
  return labelled(editor, field, (shown, isRefused) =>
    rows
      ? html`<textarea rows=${rows} lang=${lang} dir="auto" placeholder=${fallback} aria-invalid=${isRefused} .value=${live(shown)} @input=${onInput}></textarea>`
      : html`<input autocomplete="off" lang=${lang} dir="auto" placeholder=${fallback} aria-invalid=${isRefused} .value=${live(shown)} @input=${onInput} />`,
  );
}

export type Option<T> = [value: T, label: string, disabled?: boolean];

export function selectField<T>(
  label: string,
  options: Option<T>[],
  chosen: T,
  choose: (value: T) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event) => choose(options[(target as HTMLSelectElement).selectedIndex][0]);
  const option = ([value, text, disabled]: Option<T>) =>
    html`<option ?disabled=${disabled} .selected=${live(value === chosen)}>${text}</option>`;
  return html`<label class="field"><span>${label}</span><select aria-label=${label} @change=${onChange}>${options.map(option)}</select></label>`;
}

/** The castles by name, as options. */
export const castleOptions = ({ bench }: Editor): Option<number>[] =>
  bench.sheet.picture.castles.map(({ id, name }) => [id, name]);

/** A button that is only a sign. One that cannot be used keeps the focus, and does nothing. */
export const signButton = (label: string, sign: string, act: () => unknown, usable = true): TemplateResult =>
  html`<button class="sign" aria-label=${label} title=${label} aria-disabled=${!usable} @click=${() => usable && act()}>${icon(sign)}</button>`;

export const wordButton = (label: string, sign: string, act: () => unknown, usable = true): TemplateResult =>
  html`<button aria-disabled=${!usable} @click=${() => usable && act()}>${sign ? icon(sign) : nothing}${label}</button>`;
