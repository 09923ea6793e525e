import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Manual } from '../../runtime/game-module.ts';
import { Dialog } from './dialog.ts';
import styles from './manual.css';

const PAUSE_KEY: Manual['keys'] = [[['key.space'], 'manual.pause']];
const HINT_KEY: Manual['keys'] = [[['H'], 'toolbar.hint']];

/** The keys that the shell itself always answers. */
const SHELL_KEYS: Manual['keys'] = [
  [['?'], 'manual.heading'],
  [['key.escape'], 'toolbar.menu'],
];

/** `<dukes-manual>`: "How to play", with a game's goal and its keys. */
export class ManualDialog extends Dialog {
  static override styles = [Dialog.styles, styles];

  @property({ attribute: false }) manual!: Manual;

  protected heading(): string {
    return this.t('manual.heading');
  }

  protected body(): TemplateResult {
    const { manual, session, t, tag } = this;
    const hasClock = session.module!.time?.pace || (session.store && this.services.clock.pausable);
    const pauseKey = hasClock && tag.offers('pause') ? PAUSE_KEY : [];
    const hintKey = tag.offers('hint') ? HINT_KEY : [];
    const snapshot = session.store?.snapshot$.value;
    const told = snapshot?.scenario && manual.inScenario?.(snapshot);
    const row = ([labels, effect]: Manual['keys'][number]): TemplateResult =>
      html`<div><dt>${labels.map((label) => html`<kbd>${t(label)}</kbd> `)}</dt><dd>${t(effect)}</dd></div>`;
    return html`<div class="scrolls" tabindex="0" role="group" aria-labelledby="dialog-heading">
      ${(told ?? manual).paragraphs.map((key) => html`<p>${t(key, told?.facts)}</p>`)}
      <h3>${t('manual.keys')}</h3>
      <dl>${[...manual.keys, ...pauseKey, ...hintKey, ...SHELL_KEYS].map(row)}</dl>
    </div>`;
  }

  /** The text takes the focus, so that the arrows scroll it. */
  protected override initialFocus(): HTMLElement | null {
    return this.querySelector('.scrolls');
  }
}
