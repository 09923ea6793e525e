import { html, type TemplateResult } from 'lit';
import { define } from '../../../../ui/define.ts';
import type { Desk } from '../desk.ts';
import type { Plan } from '../orders.ts';
import { AttackDialog } from './attack-dialog.ts';
import { QuickSend } from './quick-send.ts';
import { StandingOrders } from './standing-orders.ts';

/** The page that takes the panel's place in the dock while the player follows a plan. */
export function page(
  plan: Plan,
  desk: Desk,
  follow: (event: CustomEvent<Plan | null>) => void,
): TemplateResult {
  define({
    'dukes-attack-dialog': AttackDialog,
    'dukes-quick-send': QuickSend,
    'dukes-standing-orders': StandingOrders,
  });
  if (plan.step === 'quick')
    return html`<dukes-quick-send .plan=${plan} .desk=${desk} @plan=${follow}></dukes-quick-send>`;
  if (plan.step === 'standing' || plan.step === 'rally')
    return html`<dukes-standing-orders .plan=${plan} .desk=${desk} @plan=${follow}></dukes-standing-orders>`;
  return html`<dukes-attack-dialog .plan=${plan} .desk=${desk} @plan=${follow}></dukes-attack-dialog>`;
}
