import { ContextProvider } from '@lit/context';
import { storeContext, tableContext } from '../../src/runtime/services.ts';
import { adopt } from '../../src/ui/adopt.ts';
import theme from '../../src/ui/theme.css';

/** Gives `host` a themed shadow root, and returns a bare shell in it that provides the store and the table. */
export function mountShell(host, store, table) {
  const root = host.attachShadow({ mode: 'open' });
  adopt(root, theme);
  const shell = root.appendChild(document.createElement('dukes-shell'));
  new ContextProvider(shell, { context: storeContext, initialValue: store });
  new ContextProvider(shell, { context: tableContext, initialValue: table });
  return shell;
}

/** Waits until the next frame has been painted. */
export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
