import { createContext } from '@lit/context';
import type { Store } from '../runtime/store.ts';
import type { TagContext } from '../runtime/tag-context.ts';

/** What a tag offers all its elements, whatever the game. */
export const tagContext = createContext<TagContext>(Symbol('tag'));

/** The game on show or, on the title screen, the one that is pictured behind it. */
export const storeContext = createContext<Store>(Symbol('store'));
