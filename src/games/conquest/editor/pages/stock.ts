import type { TemplateResult } from 'lit';
import { icon } from '../../../../ui/icon.ts';
import { TROOPS } from '../../rules/types.ts';
import { ICONS } from '../../ui/icons.ts';
import type { Editor } from '../editor.ts';
import { numberField } from '../fields.ts';
import { patchOptional, type Draft, type DraftCastle } from '../model/draft.ts';

type Stock = Pick<DraftCastle, 'troops' | 'gold'>;

/** The troops and the gold that a castle begins with, or that an event brings it. */
export function stockFields(
  editor: Editor,
  name: string,
  { troops, gold }: Stock,
  change: (changes: Stock) => Draft,
): TemplateResult[] {
  const troopFields = TROOPS.map((troop) =>
    numberField(editor, {
      name: `${name} ${troop}`,
      label: editor.t(`troop.${troop}`),
      picture: icon(ICONS[troop]),
      value: troops?.[troop],
      fallback: 0,
      change: (count) => change({ troops: patchOptional(troops, { [troop]: count }) }),
    }),
  );
  const goldField = numberField(editor, {
    name: `${name} gold`,
    label: editor.t('panel.gold'),
    picture: icon(ICONS.gold),
    value: gold,
    fallback: 0,
    change: (amount) => change({ gold: amount }),
  });
  return [...troopFields, goldField];
}
