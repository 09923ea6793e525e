import { readdirSync, readFileSync } from 'node:fs';

const PREFIX = 'translations:';

/**
 * Imports `translations:<key>` as that string of the shell in every language, without the rest of the catalogues.
 * @returns {import('rollup').Plugin}
 */
export const translations = () => ({
  name: 'translations',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return null;
    const key = id.slice(PREFIX.length + 1);
    const entries = readdirSync('locales').map((language) => {
      const file = `locales/${language}/shell.json`;
      this.addWatchFile(file);
      return [
        language,
        JSON.parse(readFileSync(file, 'utf8'))[key] ?? this.error(`${file} has no "${key}".`),
      ];
    });
    return `export default ${JSON.stringify(Object.fromEntries(entries))};`;
  },
});
