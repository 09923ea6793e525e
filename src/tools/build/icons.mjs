import { createRequire } from 'node:module';
import svgpath from 'svgpath';

const PREFIX = 'game-icon:';
const require = createRequire(import.meta.url);

/**
 * Rounds a path to multiples of `step`. Points are rounded while absolute, so that errors never add up along it.
 * @param {string} path
 */
export function roundPath(path, step = 1) {
  const rounded = svgpath(path)
    .abs()
    .scale(1 / step)
    .round(0)
    .scale(step)
    .rel();
  rounded.iterate(([command, ...numbers]) => {
    const goesNowhere = 'lhv'.includes(command) && numbers.every((number) => number === 0);
    return goesNowhere ? [] : undefined;
  });
  return rounded.toString();
}

/**
 * The source of the module that stands for one icon. `<name>/small` is coarser, and looks the same up to 64 px.
 * @param {string} request
 */
export function iconModule(request) {
  const [name, size] = request.split('/');
  /** @type {{ icons: Record<string, { body: string } | undefined> }} */
  const set = require('@iconify-json/game-icons/icons.json');
  // Every icon of the set is a single path.
  const path = set.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!path) throw new Error(`The game-icons set has no icon named "${name}".`);
  return `export default ${JSON.stringify(roundPath(path, size === 'small' ? 5 : 1))};`;
}

/**
 * Imports `game-icon:<name>` as the path data of that icon, so that only the icons in use are shipped.
 * @returns {import('rollup').Plugin}
 */
export const icons = () => ({
  name: 'icons',
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  load: (id) => (id.startsWith(`\0${PREFIX}`) ? iconModule(id.slice(PREFIX.length + 1)) : null),
});
