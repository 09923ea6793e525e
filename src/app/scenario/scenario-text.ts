import { html, nothing, type TemplateResult } from 'lit';
import { turnLabel } from '../turn-label.ts';
import { passage } from './passage.ts';
import { ScenarioElement } from './scenario-element.ts';

/** `<dukes-scenario-text>`: the briefing, the goal, and all that has been said since. */
export class ScenarioText extends ScenarioElement {
  protected override render(): TemplateResult {
    const { goal, deadline, scenario, snapshot } = this;
    // What is said before the first turn is waiting in the bar.
    const said = snapshot.turn ? scenario.said : [];
    const saying = ({ turn, say }: (typeof said)[number]): TemplateResult =>
      html`<li><small>${turnLabel(this.services, turn)}</small> <span dir="auto">${this.text(say)}</span></li>`;
    const terms = html`<p class="terms">
      ${goal ? html`<b>${this.t('scenario.goal', { aim: goal.aim })}</b>` : nothing} <span>${deadline}</span>
    </p>`;
    return html`<div class="passage">${passage(this.text(scenario.briefing))}</div>
      ${goal || deadline ? terms : nothing} ${said.length ? html`<ol>${said.map(saying)}</ol>` : nothing}`;
  }
}
