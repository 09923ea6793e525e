import { createContext } from '@lit/context';
import type { Online } from './index.ts';

/** Null until the tag has a `server`. This file is in the main script, so it may import only types from here. */
export const onlineContext = createContext<Online | null>(Symbol('online'));
