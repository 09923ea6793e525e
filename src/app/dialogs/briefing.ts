import { html, type TemplateResult } from 'lit';
import { textIn } from '../../engine/local-text.ts';
import { Dialog } from './dialog.ts';

/** `<dukes-briefing>`: what a scenario is about, before it begins and whenever the player asks. */
export class BriefingDialog extends Dialog {
  protected heading(): string {
    const { scenario } = this.session.store!.snapshot$.value;
    return textIn(scenario?.title, this.tag.language.locale) || this.t('scenario.briefing');
  }

  protected body(): TemplateResult {
    const key = this.session.store!.game.turn ? 'toolbar.resume' : 'scenario.begin';
    return html`<dukes-scenario-text class="scrolls" tabindex="0" role="group" aria-label=${this.t('scenario.briefing')}></dukes-scenario-text>
      ${this.button(key, this.close, 'primary')}`;
  }
}
