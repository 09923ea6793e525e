import { ContextProvider } from '@lit/context';
import theme from '../../../../src/app/theme.css';
import { createGame } from '../../../../src/engine.ts';
import conquest from '../../../../src/games/conquest/index.ts';
import { GameStore } from '../../../../src/runtime/game-store.ts';
import { TagContext } from '../../../../src/runtime/tag-context.ts';
import { storeContext, tagContext } from '../../../../src/ui/contexts.ts';
import { define } from '../../../../src/ui/define.ts';
import { fixture, frames, onCleanup } from '../../../support/index.js';

/**
 * Puts conquest's elements in the page itself, under nothing but the two contexts and the theme's colours: no tag,
 * no shell and no scene. `provider` is the element around them.
 */
export async function mountBare(html, scenario) {
  const provider = fixture(`<style>${theme.cssText.replaceAll('dukes-shell', '.provider')}</style>`);
  provider.className = 'provider';
  provider.style.display = 'block';
  const tag = new TagContext(provider, { conquest: {} });
  const store = new GameStore(createGame('conquest', scenario), { spectate: false });
  new ContextProvider(provider, { context: tagContext, initialValue: tag });
  new ContextProvider(provider, { context: storeContext, initialValue: store });
  tag.connect();
  onCleanup(() => tag.disconnect());
  await tag.language.load(conquest.strings);
  await tag.loadLanguage();

  define(conquest.view.elements);
  provider.insertAdjacentHTML('beforeend', html);
  while (!tag.visible$.value) await frames(1);
  await frames();
  return { provider, store, tag };
}
