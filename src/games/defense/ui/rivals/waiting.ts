import { html, type TemplateResult } from 'lit';
import type { BattleView } from '../battle-view.ts';
import { playersOf } from './players.ts';

/** Names the players who have yet to call the wave. */
export function waitingButton(battle: BattleView): TemplateResult {
  const late = playersOf(battle).filter((player) => !player.snapshot.ready);
  const text = battle.tag.t('rivals.waiting', { name: late[0]?.name, count: late.length });
  return html`<button class="primary waiting" aria-disabled="true" title=${text}><span>${text}</span></button>`;
}
