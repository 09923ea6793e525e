import { ContextProvider } from '@lit/context';
import { storeContext, tagContext } from '../../src/ui/contexts.ts';
import { adoptStyles } from '../../src/ui/adopt-styles.ts';
import controls from '../../src/ui/controls.css';
import theme from '../../src/app/theme.css';

/** Gives `host` a themed shadow root, and returns a bare shell in it that provides the store and the table. */
export function mountShell(host, store, tag) {
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, [theme, controls]);
  const shell = root.appendChild(document.createElement('dukes-shell'));
  new ContextProvider(shell, { context: storeContext, initialValue: store });
  new ContextProvider(shell, { context: tagContext, initialValue: tag });
  return shell;
}

/** Waits until the next frame has been painted. */
export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
