import { html, type TemplateResult } from 'lit';
import { commandForKey } from './keys.ts';
import type { PanelContext } from './panel-context.ts';

interface ButtonOptions {
  className?: string;
  /** It looks disabled but still gives its order, so that the player is told why not. */
  unavailable?: boolean;
}

/**
 * A button that does what a number key does, and shows that key. Each order brings a new move or a new monster to
 * answer, so the button's meaning changes with the turn, and a double tap presses it once.
 */
export function keyButton(
  { snapshot, canPlay, dispatch }: PanelContext,
  key: number,
  content: TemplateResult,
  { className = '', unavailable = false }: ButtonOptions = {},
): TemplateResult {
  function onClick(click: MouseEvent): void {
    const command = commandForKey(snapshot, key);
    if (command) dispatch(command, click);
  }
  return html`<button
    class=${className}
    aria-keyshortcuts=${key}
    aria-disabled=${unavailable}
    data-meaning=${snapshot.turn}
    ?disabled=${!canPlay}
    @click=${onClick}
  ><kbd aria-hidden="true">${key}</kbd>${content}</button>`;
}

/** Text for screen readers only. */
export const spoken = (text: string): TemplateResult => html`<span class="spoken">${text} </span>`;

/** A bar that is filled to `value` out of `max`, with its figure beside it. */
export const bar = (value: number, max: number, text = `${value}/${max}`): TemplateResult =>
  html`<span class="bar" .style=${`--share:${value / max}`}></span><b>${text} </b>`;
