import { html, type TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { RULE_SETS } from '../../rules/numbers.ts';
import { TROOPS, type Numbers, type Troop, type TroopNumbers } from '../../rules/types.ts';
import { ICONS } from '../../ui/icons.ts';
import type { Editor } from '../editor.ts';
import { numberField, selectField, wordButton, type Option } from '../fields.ts';
import { patch, patchOptional, type Draft } from '../model/draft.ts';

type RuleSet = keyof typeof RULE_SETS;

const changeNumbers = (draft: Draft, changes: NonNullable<Draft['numbers']>): Draft =>
  patch(draft, { numbers: patchOptional(draft.numbers, changes) });

function troopSection(editor: Editor, troop: Troop, usual: TroopNumbers): TemplateResult {
  const { draft } = editor.bench.sheet;
  const troops = draft.numbers?.troops;
  const field = (key: keyof TroopNumbers) =>
    numberField(editor, {
      name: `numbers ${troop} ${key}`,
      label: editor.t(`editor.number.${key}`),
      value: troops?.[troop]?.[key],
      fallback: usual[key],
      change: (value) =>
        changeNumbers(draft, {
          troops: patchOptional(troops, { [troop]: patchOptional(troops?.[troop], { [key]: value }) }),
        }),
    });
  const name = editor.t(`troop.${troop}`);
  return html`<h3>${icon(ICONS[troop])}${name}</h3>
    <div class="fields" role="group" aria-label=${name}>${(Object.keys(usual) as (keyof TroopNumbers)[]).map(field)}</div>`;
}

export function rulesPage(editor: Editor): TemplateResult {
  const { t } = editor;
  const { draft } = editor.bench.sheet;
  const { rules: chosen = 'original' } = draft;
  const { troops, ...usual } = RULE_SETS[chosen];
  const sets = (Object.keys(RULE_SETS) as RuleSet[]).map((set): Option<RuleSet> => [set, t(`rules.${set}`)]);
  const field = (key: Exclude<keyof Numbers, 'troops'>) =>
    numberField(editor, {
      name: `numbers ${key}`,
      label: t(`editor.number.${key}`),
      value: draft.numbers?.[key],
      fallback: usual[key],
      change: (value) => changeNumbers(draft, { [key]: value }),
    });
  return html`<div class="line">
      ${selectField(t('setting.rules'), sets, chosen, (rules) => editor.edit({ ...draft, rules }))}
      ${wordButton(t('editor.usualNumbers'), '', () => editor.edit(patch(draft, { numbers: undefined })), !!draft.numbers)}
    </div>
    <small>${t('editor.help.numbers')}</small>
    ${TROOPS.map((troop) => troopSection(editor, troop, troops[troop]))}
    <h3>${icon(ICONS.level)}${t('editor.castles')}</h3>
    <div class="fields two">${(Object.keys(usual) as (keyof typeof usual)[]).map(field)}</div>`;
}
