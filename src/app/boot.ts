import { filter } from 'rxjs';
import type { TagContext } from '../runtime/tag-context.ts';
import { allRendered } from '../ui/deep-dom.ts';
import type { Startup } from './startup.ts';

/** Resolves once the tag's first screen, or else the reason why it has none, is on show. It never rejects. */
export async function boot(tag: TagContext, startup: Startup): Promise<void> {
  const crash = (error: unknown): void => tag.crash(error);
  await startup.run().catch(crash);
  await allRendered(tag.element).catch(crash);
  // Only now, since a game that starts clears the fault on show.
  tag.crash$.pipe(filter(Boolean)).subscribe((error) => tag.report(error));
  if (tag.crash$.value) await showCrash(tag.element, tag.crash$.value);
}

/** The shell shows the fault, unless it has no styles or has failed itself. Plain text then takes its place. */
async function showCrash(element: HTMLElement, error: unknown): Promise<void> {
  await allRendered(element).catch(() => {});
  const root = element.shadowRoot;
  if (root?.adoptedStyleSheets?.length && root.querySelector('.fault')) return;
  const textContent = `The game could not start. ${error}`;
  root?.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
}
