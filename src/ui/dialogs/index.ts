import { html, type TemplateResult } from 'lit';
import type { Session } from '../../runtime/session.ts';
import { define } from '../define.ts';
import { EndingDialog } from './ending.ts';
import { Keepsakes } from './keepsakes.ts';
import { ManualDialog } from './manual.ts';
import { MenuDialog } from './menu.ts';
import { SavesDialog } from './saves.ts';
import { SettingsDialog } from './settings.ts';

const DIALOGS = {
  menu: () => html`<dukes-menu></dukes-menu>`,
  settings: () => html`<dukes-settings></dukes-settings>`,
  saves: () => html`<dukes-saves></dukes-saves>`,
  async manual({ tag, module }: Session) {
    const { help, rules, helpInStrings } = module!;
    const [manual] = await Promise.all([
      tag.download(help.manual),
      helpInStrings || tag.language.load([`${rules.mode}-help`]),
    ]);
    return html`<dukes-manual .manual=${manual.default}></dukes-manual>`;
  },
  async ending({ tag, module, annexes }: Session) {
    const name = `dukes-${module!.rules.mode}-chronicle`;
    define({ [name]: await tag.download(module!.chronicle) });
    let annex;
    await tag.attempt(async () => (annex = await annexes?.ending()));
    return html`<dukes-ending .annex=${annex} .chronicle=${document.createElement(name)}></dukes-ending>`;
  },
};

export type DialogName = keyof typeof DIALOGS;

export async function dialog(name: DialogName, session: Session): Promise<TemplateResult> {
  define({
    'dukes-keepsakes': Keepsakes,
    'dukes-manual': ManualDialog,
    'dukes-menu': MenuDialog,
    'dukes-settings': SettingsDialog,
    'dukes-saves': SavesDialog,
    'dukes-ending': EndingDialog,
  });
  return DIALOGS[name](session);
}
