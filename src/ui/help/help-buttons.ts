import { html, nothing, type TemplateResult } from 'lit';
import type { Services } from '../../runtime/services.ts';
import type { Shell } from '../shell.ts';

/**
 * The buttons for help, sound and full screen, which the menus and the settings share. The element that renders
 * them must follow `tag.preferences.values$`, as a dialog does.
 */
export function helpButtons({ tag, session: { store } }: Services, shell: Shell): TemplateResult {
  const sound = !!tag.preferences.values.sound;
  const button = (key: string, onClick: () => unknown, className = ''): TemplateResult =>
    html`<button type="button" class=${className} @click=${onClick}>${tag.t(key)}</button>`;
  const showGuide = (): void => {
    shell.dialogs.close();
    void shell.help.show('guide');
  };
  const toggleFullscreen = (): void => {
    shell.dialogs.close();
    void tag.toggleFullscreen();
  };
  const canGuide = store?.playable && !store.shared && !store.game.over && !store.snapshot$.value.outcome;
  const soundButton = html`<button type="button" aria-pressed=${sound} @click=${() => tag.preferences.set({ sound: !sound })}>${tag.t('menu.sound')}</button>`;
  return html`<div class="row actions aids">
    ${button('manual.heading', () => shell.dialogs.open('manual'))}
    ${tag.offers('sound') ? soundButton : nothing}
    ${canGuide && tag.offers('guide') ? button('menu.guide', showGuide) : nothing}
    ${store && shell.ownerDocument.fullscreenEnabled && tag.offers('fullscreen') ? button('toolbar.fullscreen', toggleFullscreen, 'expand') : nothing}
  </div>`;
}
