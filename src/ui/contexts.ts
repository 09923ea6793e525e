import { createContext } from '@lit/context';
import type { Services } from '../runtime/services.ts';
import type { Store } from '../runtime/store.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import type { Shell } from './shell.ts';

/** What a tag offers all its elements, whatever the game. */
export const tagContext = createContext<TagContext>(Symbol('tag'));

/** The game on show or, on the title screen, the one that is pictured behind it. */
export const storeContext = createContext<Store>(Symbol('store'));

/** The rest of the tag's runtime, for elements that start, leave or save games. */
export const servicesContext = createContext<Services>(Symbol('services'));

export const shellContext = createContext<Shell>(Symbol('shell'));
