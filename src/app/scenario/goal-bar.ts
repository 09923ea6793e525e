import { consume } from '@lit/context';
import flag from 'game-icon:flying-flag/small';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { distinctUntilChanged, filter, map } from 'rxjs';
import { shellContext } from '../../ui/contexts.ts';
import { icon } from '../../ui/icon.ts';
import type { Shell } from '../../ui/shell.ts';
import { ScenarioElement } from './scenario-element.ts';

/** The share of the time that is left when a deadline begins to show as urgent. */
const URGENT = 0.1;

/** `<dukes-goal-bar>`: a scenario's goal, how it stands, and the last thing that was said, under the game. */
export class GoalBar extends ScenarioElement {
  @consume({ context: shellContext }) private shell!: Shell;

  override connectedCallback(): void {
    super.connectedCallback();
    const sayings$ = this.store.snapshot$.pipe(
      map(() => this.#latest),
      distinctUntilChanged(),
      filter(Boolean),
    );
    this.watch(sayings$, (words) => this.tag.announce(words));
  }

  /** All that was said on the last turn on which anything was. */
  get #latest(): string {
    const { said } = this.scenario;
    const last = said.filter(({ turn }) => turn === said.at(-1)!.turn);
    return last.map(({ say }) => this.text(say)).join(' ');
  }

  protected override firstUpdated(): void {
    const { extras, playable, game } = this.store;
    if (!playable || game.over || !this.text(this.scenario.briefing) || extras.get('briefed')) return;
    extras.set({ briefed: true });
    this.#openBriefing();
  }

  #openBriefing(): void {
    void this.shell.dialogs.open('briefing');
  }

  protected override render(): TemplateResult | typeof nothing {
    const { goal, scenario } = this;
    const latest = this.#latest;
    const aim = goal?.aim ?? this.text(scenario.title);
    if (!aim && !latest && !scenario.deadline && !scenario.briefing) return nothing;
    return html`<div class="guide goal-bar row" part="goal">
      <button class="quiet" aria-label=${this.t('scenario.briefing')} title=${this.t('scenario.briefing')} @click=${this.#openBriefing}>
        ${icon(flag)}
      </button>
      <div class="lines">
        <p class="standing"><b dir="auto">${aim}</b>${this.#renderProgress(goal?.progress)}${this.#renderTimeLeft()}</p>
        ${latest ? keyed(latest, html`<p class="saying" dir="auto">${latest}</p>`) : nothing}
      </div>
    </div>`;
  }

  #renderProgress(words?: string): TemplateResult | typeof nothing {
    const { goal } = this.snapshot;
    if (!goal || !words) return nothing;
    return html`<span class="progress"><i .style=${`--share: ${goal.progress / goal.target}`}></i>${words}</span>`;
  }

  #renderTimeLeft(): TemplateResult | typeof nothing {
    const { deadline } = this.scenario;
    if (!deadline) return nothing;
    const isUrgent = deadline - this.snapshot.turn <= Math.max(1, URGENT * deadline);
    return html`<span class=${isUrgent ? 'urgent' : ''}>${this.deadline}</span>`;
  }
}
