import { createRequire } from 'node:module';

const SOURCE = createRequire(import.meta.url).resolve('zzfx');
const SHARED_CONTEXT = 'audioContext: new AudioContext,';

/**
 * Bundles ZzFX without the audio context that it opens on import. Each tag opens and closes its own, and a
 * site's own copy of ZzFX is left alone.
 * @returns {import('rollup').Plugin}
 */
export const patchZzfx = () => ({
  name: 'patch-zzfx',
  resolveId: (id) => (id === 'zzfx' ? SOURCE : null),
  transform(code, id) {
    if (id !== SOURCE) return null;
    if (!code.includes(SHARED_CONTEXT)) this.error('ZzFX has changed: find where it opens its context.');
    return { code: code.replace(SHARED_CONTEXT, ''), map: null };
  },
});
