import { html, nothing, type TemplateResult } from 'lit';
import { remember } from '../../runtime/preferences.ts';
import type { Shell } from '../shell.ts';

/** The buttons for help and sound, which the menu and the settings share. */
export function aids(shell: Shell): TemplateResult {
  const { session } = shell;
  const { tag, store } = session;
  const sound = !!tag.preferences.sound;
  const button = (key: string, press: () => unknown, style = ''): TemplateResult =>
    html`<button type="button" class=${style} @click=${press}>${tag.t(key)}</button>`;
  const leaving = (act: () => unknown) => () => (shell.close(), act());
  const toggle = (): void => {
    remember(session, { sound: !sound });
    shell.aids.sound = undefined;
    if (store && !sound) void shell.help('sound');
    session.changed$.next();
  };
  const guidable = store?.playable && !store.shared && !store.game.over && !store.snapshot$.value.outcome;
  return html`<div class="row actions aids">
    ${button('manual.heading', () => shell.open('manual'))}
          <button type="button" aria-pressed=${sound} @click=${toggle}>${tag.t('menu.sound')}</button>
    ${
      guidable
        ? button(
            'menu.guide',
            leaving(() => shell.help('guide')),
          )
        : nothing
    }
    ${
      store && shell.ownerDocument.fullscreenEnabled
        ? button(
            'toolbar.fullscreen',
            leaving(() => tag.expand()),
            'expand',
          )
        : nothing
    }
  </div>`;
}
