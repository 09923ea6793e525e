import { createRequire } from 'node:module';
import svgpath from 'svgpath';

const PREFIX = 'game-icon:';
const require = createRequire(import.meta.url);

/**
 * Rounds a path to whole units. Points are rounded while absolute, so that errors never add up along it.
 * @param {string} path
 */
export function roundPath(path) {
  const rounded = svgpath(path).abs().round(0).rel();
  rounded.iterate(([command, ...numbers]) => {
    const goesNowhere = 'lhv'.includes(command) && numbers.every((number) => number === 0);
    return goesNowhere ? [] : undefined;
  });
  return rounded.toString();
}

/**
 * Imports `game-icon:<name>` as the path data of that icon, so that only the icons in use are shipped.
 * @returns {import('rollup').Plugin}
 */
export const icons = () => ({
  name: 'icons',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return null;
    const name = id.slice(PREFIX.length + 1);
    /** @type {{ icons: Record<string, { body: string } | undefined> }} */
    const set = require('@iconify-json/game-icons/icons.json');
    const body = set.icons[name]?.body;
    if (!body) return this.error(`The game-icons set has no icon named "${name}".`);
    // Each path gets an absolute start, or it would go on from the end of the one before.
    const paths = [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => roundPath(path));
    return `export default ${JSON.stringify(paths.join(''))};`;
  },
});
