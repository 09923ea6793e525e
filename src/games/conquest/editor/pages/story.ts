import { html, nothing, type TemplateResult } from 'lit';
import { textIn, type LocalText } from '../../../../engine/local-text.ts';
import { MAX_EVENTS } from '../../../../engine/scenario.ts';
import { baseOf } from '../../../../runtime/language.ts';
import type { Editor } from '../editor.ts';
import {
  castleOptions,
  numberField,
  selectField,
  signButton,
  textField,
  wordButton,
  type Option,
} from '../fields.ts';
import { BIN, PLUS } from '../glyphs.ts';
import { patch, type Draft, type DraftEvent } from '../model/draft.ts';
import {
  addEvent,
  changeEvent,
  languagesOf,
  removeEvent,
  rewrite,
  wordsIn,
  type Writing,
} from '../model/story.ts';
import { stockFields } from './stock.ts';

interface Passage {
  name: string;
  label: string;
  rows?: number;
  text: LocalText | undefined;
  change(text: LocalText | undefined): Draft;
}

function writingOf({ tag, bench }: Editor): Writing {
  const own = baseOf(tag.language.locale);
  return { own, language: bench.choices.language ?? own };
}

/** While a language has no words of its own, the field shows those that its players would read. */
function passageField(editor: Editor, { name, text, change, ...look }: Passage): TemplateResult {
  const writing = writingOf(editor);
  return textField(editor, {
    ...look,
    name: `${name} ${writing.language}`,
    lang: writing.language,
    value: wordsIn(text, writing),
    fallback: textIn(text, writing.language),
    change: (words = '') => change(rewrite(text, writing, words)),
  });
}

function languageName(language: string, locale: string): string {
  try {
    return new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language;
  } catch {
    // A file may have a tag that the browser does not take for one.
    return language;
  }
}

function eventCard(editor: Editor, event: DraftEvent, index: number): TemplateResult {
  const { t } = editor;
  const { draft, picture } = editor.bench.sheet;
  const name = t('editor.event', { number: index + 1 });
  const change = (changes: Partial<DraftEvent>) => changeEvent(draft, index, changes);
  const castles: Option<number | undefined>[] = [[undefined, t('editor.nobody')], ...castleOptions(editor)];
  if (event.castle !== undefined && !picture.castles[event.castle]) castles.push([event.castle, '?', true]);
  const give = (castle: number | undefined) =>
    editor.edit(change(castle === undefined ? { castle, troops: undefined, gold: undefined } : { castle }));
  return html`<div class="event" role="group" aria-label=${name}>
    <div class="line">
      ${numberField(editor, { name: `event ${index} turn`, label: t('editor.onTurn'), value: event.turn, change: (turn) => change({ turn }) })}
      ${selectField(t('editor.grant'), castles, event.castle, give)}
      ${signButton(t('editor.removeNamed', { name }), BIN, () => editor.edit(removeEvent(draft, index)))}
    </div>
    ${event.castle === undefined ? nothing : html`<div class="fields two">${stockFields(editor, `event ${index}`, event, change)}</div>`}
    ${passageField(editor, { name: `event ${index} say`, label: t('editor.say'), rows: 2, text: event.say, change: (say) => change({ say }) })}
  </div>`;
}

export function storyPage(editor: Editor): TemplateResult {
  const { t, tag, bench } = editor;
  const { draft } = bench.sheet;
  const { events = [] } = draft;
  const { own, language } = writingOf(editor);
  const languages = [...new Set([own, ...tag.language.offered, ...languagesOf(draft), language])].map(
    (each): Option<string> => [each, languageName(each, own)],
  );
  const passage = (key: 'title' | 'briefing' | 'epilogue', rows?: number) =>
    passageField(editor, {
      name: key,
      label: t(`editor.${key}`),
      rows,
      text: draft[key],
      change: (text) => patch(draft, { [key]: text }),
    });
  return html`${selectField(t('editor.language'), languages, language, (chosen) => bench.choose({ language: chosen }))}
    ${passage('title')}${passage('briefing', 4)}${passage('epilogue', 3)}
    <h3>${t('editor.events')}</h3>
    ${events.map((event, index) => eventCard(editor, event, index))}
    <div class="buttons">${wordButton(t('editor.addEvent'), PLUS, () => editor.edit(addEvent(draft)), events.length < MAX_EVENTS)}</div>`;
}
