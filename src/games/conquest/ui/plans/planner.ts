import type { Castle } from '../../rules/types.ts';
import { ConquestState } from '../state/conquest-state.ts';
import { CurrentPlan, type Plan, type PlanStep } from '../state/current-plan.ts';
import { Orders } from '../state/orders.ts';
import { RefusalNote } from '../state/refusal-note.ts';
import { Selection } from '../state/selection.ts';
import type { SendOrder } from './send-orders.ts';

/** Milliseconds that a plan stays open for a refusal. A server may accept an order seconds after playing it. */
const ANSWER_WAIT = 1000;

/** What keys, picks and buttons do to one kind of plan. */
export abstract class Planner extends ConquestState {
  protected readonly current = this.uiState(CurrentPlan);
  protected readonly selection = this.uiState(Selection);
  protected readonly orders = this.uiState(Orders);
  protected readonly refusal = this.uiState(RefusalNote);
  #awaitingAnswer = false;

  /** Any of the game's keys but the arrows and the zoom. */
  abstract press(key: string, plan: Plan): void;
  /** A castle picked on the map, or bare ground. */
  abstract pick(id: number | null, plan: Plan): void;

  /** The castles that will obey, without the target if it is one of them. */
  sources({ from, to }: Plan): Castle[] {
    return this.selection.obeying(from).filter(({ id }) => id !== to || id === from);
  }

  /** Moves to a step with no target yet. */
  goTo(step: PlanStep, { from }: Plan): void {
    this.current.open({ step, from, to: from });
  }

  /** Sends troops and ends the plan. They are not sent twice while a server has yet to answer. */
  protected async sendAndClose(orders: SendOrder[]): Promise<void> {
    if (this.#awaitingAnswer) return;
    this.#awaitingAnswer = true;
    await this.closeUnlessRefused(this.send(orders)).finally(() => (this.#awaitingAnswer = false));
  }

  protected async closeUnlessRefused(obeyed: Promise<boolean>): Promise<void> {
    const waited = new Promise((resolve) => setTimeout(resolve, ANSWER_WAIT, true));
    if (await Promise.race([obeyed, waited])) this.current.close();
  }

  protected async send(orders: SendOrder[]): Promise<boolean> {
    const sent = await this.orders.give(orders);
    if (sent) this.tag.announce(this.tag.t('attack.sent'));
    return sent;
  }
}
