import { html, type TemplateResult } from 'lit';
import type { Online } from '../../online/ui/context.ts';
import type { Services } from '../../runtime/services.ts';
import { define } from '../../ui/define.ts';
import type { DialogName } from '../../ui/shell.ts';
import { BriefingDialog } from './briefing.ts';
import { EndingDialog } from './ending.ts';
import { ManualDialog } from './manual.ts';
import { MenuDialog } from './menu.ts';
import { SavesDialog } from './saves.ts';
import { SettingsDialog } from './settings.ts';
import { ShareActions } from './share-actions.ts';

type View = (services: Services, online: Online | null) => TemplateResult | Promise<TemplateResult>;

const VIEWS: Record<DialogName, View> = {
  menu: () => html`<dukes-menu></dukes-menu>`,
  settings: () => html`<dukes-settings></dukes-settings>`,
  saves: () => html`<dukes-saves></dukes-saves>`,
  briefing: () => html`<dukes-briefing></dukes-briefing>`,
  async manual({ tag, session }) {
    const { help, rules } = session.module!;
    const [manual] = await Promise.all([
      tag.download(help.manual),
      tag.language.load([`${rules.mode}-help`]),
    ]);
    return html`<dukes-manual .manual=${manual.default}></dukes-manual>`;
  },
  async ending({ tag, session }, online) {
    const { view, rules } = session.module!;
    const name = `dukes-${rules.mode}-chronicle`;
    const [summary] = await Promise.all([
      tag.download(view.summary),
      tag.language.load([`${rules.mode}-help`]),
    ]);
    define({ [name]: summary.default });
    // The last screen is shown even if its ranking fails to download.
    let ranking: TemplateResult | undefined;
    await tag.attempt(async () => {
      ranking = await online?.dialogExtensions.ranking();
    });
    return html`<dukes-ending .ranking=${ranking} .summary=${document.createElement(name)}></dukes-ending>`;
  },
};

/** A dialog's template, once all that it shows has been downloaded. */
export async function dialogView(
  name: DialogName,
  services: Services,
  online: Online | null,
): Promise<TemplateResult> {
  define({
    'dukes-briefing': BriefingDialog,
    'dukes-keepsakes': ShareActions,
    'dukes-manual': ManualDialog,
    'dukes-menu': MenuDialog,
    'dukes-settings': SettingsDialog,
    'dukes-saves': SavesDialog,
    'dukes-ending': EndingDialog,
  });
  return VIEWS[name](services, online);
}
