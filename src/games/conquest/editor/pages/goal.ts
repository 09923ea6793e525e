import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Goal } from '../../rules/types.ts';
import { arms } from '../../ui/heraldry.ts';
import type { Editor } from '../editor.ts';
import { castleOptions, numberField, selectField, type Option } from '../fields.ts';
import { patch } from '../model/draft.ts';
import { chooseGoal } from '../model/story.ts';

const GOALS: Goal['type'][] = ['conquer', 'capture', 'hold', 'survive'];

function prizeList(editor: Editor, prizes: number[]): TemplateResult {
  const { draft, picture } = editor.bench.sheet;
  const toggle = (id: number): void => {
    const castles = picture.castles
      .map((castle) => castle.id)
      .filter((each) => prizes.includes(each) !== (each === id));
    editor.edit({ ...draft, goal: { type: 'capture', castles } });
  };
  return html`<div class="prizes" role="group" aria-label=${editor.t('editor.prizes')}>
    ${picture.castles.map(({ id, name, owner }) => {
      const isPrize = prizes.includes(id);
      return html`<label>
        <input type="checkbox" .checked=${live(isPrize)} ?disabled=${isPrize && prizes.length === 1} @change=${() => toggle(id)} />
        ${arms(picture, owner)}<span>${name}</span>
      </label>`;
    })}
  </div>`;
}

export function goalPage(editor: Editor): TemplateResult {
  const { t } = editor;
  const { draft, picture } = editor.bench.sheet;
  const { goal = { type: 'conquer' } } = draft;
  const kinds = GOALS.map((type): Option<Goal['type']> => [
    type,
    t(`editor.goal.${type}`),
    !picture.castles.length && (type === 'capture' || type === 'hold'),
  ]);
  const castle =
    goal.type === 'hold' &&
    selectField(
      t('editor.page.castle'),
      [[-1, '—', true], ...castleOptions(editor)],
      picture.castles[goal.castle]?.id ?? -1,
      (id) => editor.edit({ ...draft, goal: { ...goal, castle: id } }),
    );
  const turns =
    'turns' in goal &&
    numberField(editor, {
      name: 'goal turns',
      label: t('editor.turns'),
      value: goal.turns,
      change: (count) => ({ ...draft, goal: { ...goal, turns: count! } }),
    });
  return html`${selectField(t('editor.toWin'), kinds, goal.type, (type) => editor.edit(chooseGoal(draft, type)))}
    <small>${t(`editor.about.${goal.type}`)}</small>
    ${goal.type === 'capture' ? prizeList(editor, goal.castles) : nothing}
    <div class="fields two">
      ${castle || nothing}${turns || nothing}
      ${numberField(editor, {
        name: 'deadline',
        label: t('editor.deadline'),
        value: draft.deadline,
        fallback: t('editor.none'),
        change: (deadline) => patch(draft, { deadline }),
      })}
    </div>
    <small>${t('editor.help.deadline')}</small>`;
}
