import { html, render } from 'lit';
import { filter, fromEvent, merge, switchMap, take } from 'rxjs';
import { adoptStyles } from '../../ui/adopt-styles.ts';
import { CLOSE } from '../../ui/glyphs.ts';
import { icon } from '../../ui/icon.ts';
import type { Shell } from '../../ui/shell.ts';
import { isTooSmall } from '../box-controller.ts';
import styles from './full-size.css';

/** Shows a small tag's game over the whole window until the player closes it. The tag keeps its place on the page. */
export async function openFullSize(shell: Shell): Promise<void> {
  const { element } = shell.tag;
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  // A small iframe has no more room to give, so only the screen will do. If that is refused, the window must.
  if (isTooSmall(clientWidth, clientHeight)) await element.requestFullscreen?.().catch(() => {});
  if (!element.matches(':fullscreen') && !shell.closest('dialog')) showInDialog(shell);
}

function showInDialog(shell: Shell): void {
  const { tag } = shell;
  const frame = shell.parentElement!;
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: tag.t('title.name') });
  const label = tag.t('dialog.close');
  // The second half of a double click on Play may land here.
  const onClick = ({ detail }: MouseEvent): unknown => detail > 1 || dialog.close();
  render(html`<button aria-label=${label} title=${label} @click=${onClick}>${icon(CLOSE)}</button>`, dialog);
  adoptStyles(tag.element.shadowRoot!, [styles]);
  frame.append(dialog);
  dialog.append(shell);
  dialog.showModal();
  const leave = tag.presence.add(dialog);

  // A dialog stops being modal, with no event, when the page moves the tag.
  const moved$ = tag.visible$.pipe(
    filter(() => !dialog.matches(':modal')),
    switchMap(() => Promise.resolve()),
  );
  // On a full screen, the tag itself has room.
  merge(fromEvent(dialog, 'close'), fromEvent(tag.element, 'fullscreenchange'), moved$)
    .pipe(take(1))
    .subscribe(() => {
      frame.append(shell);
      dialog.remove();
      leave();
      shell.passFocus();
    });
}
