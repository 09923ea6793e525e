import { html, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { DOORS } from '../../rules/types.ts';
import { ICONS } from '../../ui/icons.ts';
import type { Editor } from '../editor.ts';
import { castleOptions, numberField, selectField, textField, wordButton, type Option } from '../fields.ts';
import { BIN, PLUS } from '../glyphs.ts';
import { changeCastle } from '../model/castles.ts';
import type { DraftCastle } from '../model/draft.ts';
import { layOut } from '../model/layout.ts';
import { describeDuke } from '../words.ts';
import { stockFields } from './stock.ts';

function castleForm(editor: Editor, id: number): TemplateResult {
  const { t, tag } = editor;
  const { draft, picture } = editor.bench.sheet;
  const castle = layOut(draft).castles[id];
  const change = (changes: Partial<DraftCastle>) => changeCastle(draft, id, changes);
  const owners = [null, ...picture.dukes.keys()].map((seat): Option<number | null> => [
    seat,
    describeDuke(tag, picture, seat),
  ]);
  // A file may name a seat that it does not have.
  if ((castle.owner ?? 0) >= picture.dukes.length) owners.push([castle.owner!, '?', true]);
  const doors = DOORS.map((door): Option<typeof door> => [door, t(`editor.side.${door}`)]);
  const coordinate = (axis: 'x' | 'y') =>
    numberField(editor, {
      name: `castle ${id} ${axis}`,
      label: t(`editor.${axis}`),
      value: castle[axis],
      change: (at) => change({ [axis]: at }),
    });
  return html`<div class="fields two">
      ${textField(editor, {
        name: `castle ${id} name`,
        label: t('editor.name'),
        value: castle.name ?? undefined,
        fallback: picture.castles[id].name,
        change: (name) => change({ name }),
      })}
      ${selectField(t('editor.owner'), owners, castle.owner ?? null, (owner) => editor.edit(change({ owner: owner ?? undefined })))}
    </div>
    <div class="fields">
      ${stockFields(editor, `castle ${id}`, castle, change)}
      ${numberField(editor, {
        name: `castle ${id} level`,
        label: t('troop.level'),
        picture: icon(ICONS.level),
        value: castle.level,
        fallback: 1,
        change: (level) => change({ level }),
      })}
      ${selectField(t('editor.door'), doors, picture.castles[id].door, (door) => editor.edit(change({ door })))}
      ${coordinate('x')}${coordinate('y')}
    </div>
    <div class="buttons">
      ${wordButton(t('editor.turn'), ICONS.standing, () => editor.turn(id))}
      ${wordButton(t('editor.remove'), BIN, () => editor.remove(id))}
    </div>`;
}

export function castlePage(editor: Editor): TemplateResult {
  const { t } = editor;
  const { selected } = editor.bench.choices;
  const options: Option<number | null>[] = [[null, '—'], ...castleOptions(editor)];
  return html`<div class="line">
      ${selectField(t('editor.selected'), options, selected, (id) => editor.select(id))}
      ${wordButton(t('editor.add'), PLUS, () => editor.place())}
    </div>
    ${selected === null ? html`<p>${t('editor.help.pointer')}</p><small>${t('editor.help.keys')}</small>` : castleForm(editor, selected)}`;
}
