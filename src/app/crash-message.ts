import { allRendered } from '../ui/deep-dom.ts';

/** The shell shows a fault, unless it has no styles or has failed itself. Plain text then takes its place. */
export async function showCrash(tag: HTMLElement, error: unknown): Promise<void> {
  await allRendered(tag).catch(() => {});
  const root = tag.shadowRoot;
  if (root?.adoptedStyleSheets?.length && root.querySelector('.fault')) return;
  const textContent = `The game could not start. ${error}`;
  root?.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
}
