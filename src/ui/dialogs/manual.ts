import { html, type TemplateResult } from 'lit';
import type { Manual } from '../../runtime/game-module.ts';
import { Dialog } from './dialog.ts';

/** The keys that the shell itself answers, in every game. */
const SHELL_KEYS: Manual['keys'] = [
  [['H'], 'toolbar.hint'],
  [['?'], 'manual.heading'],
  [['key.escape'], 'toolbar.menu'],
];

/** "How to play": a game's goal and its keys. */
export class ManualDialog extends Dialog {
  declare manual: Manual;

  protected heading(): string {
    return this.t('manual.heading');
  }

  protected body(): TemplateResult {
    const { manual, t } = this;
    const clock: Manual['keys'] =
      this.session.module!.pace || (this.session.store && this.session.timed)
        ? [[['key.space'], 'manual.pause']]
        : [];
    const row = ([keys, effect]: Manual['keys'][number]): TemplateResult =>
      html`<div><dt>${keys.map((key) => html`<kbd>${t(key)}</kbd> `)}</dt><dd>${t(effect)}</dd></div>`;
    return html`<div class="scrolls" tabindex="0" role="group" aria-labelledby="dialog-heading">
      ${manual.paragraphs.map((key) => html`<p>${t(key)}</p>`)}
      <h3>${t('manual.keys')}</h3>
      <dl>${[...manual.keys, ...clock, ...SHELL_KEYS].map(row)}</dl>
    </div>`;
  }

  /** The text takes the focus, so that the arrows scroll it. */
  protected override firstUpdated(): void {
    if (this.shell.matches(':focus-within'))
      this.querySelector<HTMLElement>('.scrolls')!.focus({ preventScroll: true });
  }
}
