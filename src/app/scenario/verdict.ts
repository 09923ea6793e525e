import { html, nothing, type TemplateResult } from 'lit';
import { passage } from './passage.ts';
import { ScenarioElement } from './scenario-element.ts';

/** `<dukes-verdict>`: on the last screen, what was met or missed, and after a win the epilogue. */
export class Verdict extends ScenarioElement {
  protected override render(): TemplateResult {
    const { goal, scenario, snapshot, t } = this;
    const isMet = snapshot.goal ? snapshot.goal.result === 'met' : snapshot.outcome === 'won';
    const result = goal && t(isMet ? 'scenario.met' : 'scenario.missed', { aim: goal.aim });
    const late = scenario.expired && t('scenario.expired', { when: this.endOfTurn(scenario.deadline!) });
    const terms = html`<p class="terms ${isMet ? 'met' : 'missed'}">
      <b>${result}</b> <span>${[!isMet && goal?.progress, late].filter(Boolean).join(' · ')}</span>
    </p>`;
    return html`${result || late ? terms : nothing}
      ${isMet ? html`<div class="passage">${passage(this.text(scenario.epilogue))}</div>` : nothing}`;
  }
}
