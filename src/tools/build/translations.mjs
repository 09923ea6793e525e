import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** @type {(file: string) => Record<string, string>} */
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/**
 * Lets a translation borrow its keys from the English catalogue, in place of repeating them. The two cannot
 * fall out of step, since a chunk's name ties it to the script that it was built with.
 * @param {string[]} parts The catalogues whose English is in the main script, and so costs no download.
 * @returns {import('rollup').Plugin}
 */
export const translations = (parts) => ({
  name: 'translations',
  transform(_code, id) {
    const [, language, part] = /[\\/]locales[\\/]([^\\/]+)[\\/]([^\\/]+)\.json$/.exec(id) ?? [];
    if (language === 'en' || !parts.includes(part)) return null;
    const english = join(id, '../../en', basename(id));
    this.addWatchFile(english);
    const keys = Object.keys(read(english));
    const strings = read(id);
    // A language may have plural forms that English lacks. `Language` passes over a key with no string.
    const own = Object.fromEntries(Object.entries(strings).filter(([key]) => !keys.includes(key)));
    const code = `import english from ${JSON.stringify(english)};
      const strings = ${JSON.stringify(own)};
      const texts = ${JSON.stringify(keys.map((key) => strings[key]))};
      Object.keys(english).map((key, index) => (strings[key] = texts[index]));
      export default strings;`;
    return { code, map: { mappings: '' } };
  },
});
