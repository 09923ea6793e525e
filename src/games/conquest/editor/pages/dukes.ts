import { html, nothing, type TemplateResult } from 'lit';
import { MAX_DUKES } from '../../rules/limits.ts';
import { CONTROLLERS, type Controller, type Duke } from '../../rules/types.ts';
import { arms } from '../../ui/heraldry.ts';
import type { Editor } from '../editor.ts';
import { selectField, signButton, textField, wordButton, type Option } from '../fields.ts';
import { BIN, PLUS } from '../glyphs.ts';
import { addDuke, nameDuke, removeDuke, setController } from '../model/dukes.ts';
import { describeController } from '../words.ts';

function dukeRow(editor: Editor, { id, name, controller }: Duke): TemplateResult {
  const { t, tag } = editor;
  const { draft, picture } = editor.bench.sheet;
  const controllers = CONTROLLERS.map((each): Option<Controller> => [each, describeController(tag, each)]);
  const seat = t('editor.seat', { seat: id + 1 });
  const isLandless = !picture.castles.some(({ owner }) => owner === id);
  return html`<div class="line duke" role="group" aria-label=${seat}>
    ${textField(editor, {
      name: `duke ${id}`,
      label: seat,
      picture: arms(picture, id),
      value: draft.names?.[id] ?? undefined,
      fallback: name,
      change: (typed = '') => nameDuke(draft, id, typed),
    })}
    ${selectField(t('editor.playedBy'), controllers, controller, (chosen) => editor.edit(setController(draft, id, chosen)))}
    ${signButton(t('editor.removeNamed', { name }), BIN, () => editor.edit(removeDuke(draft, id)), picture.dukes.length > 1)}
    ${isLandless ? html`<small class="fault">${t('editor.landless', { name })}</small>` : nothing}
  </div>`;
}

export function dukesPage(editor: Editor): TemplateResult {
  const { draft, picture } = editor.bench.sheet;
  const hasRoom = picture.dukes.length < MAX_DUKES;
  return html`${picture.dukes.map((duke) => dukeRow(editor, duke))}
    <div class="buttons">${wordButton(editor.t('editor.addDuke'), PLUS, () => editor.edit(addDuke(draft)), hasRoom)}</div>`;
}
