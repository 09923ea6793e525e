import { transform } from 'esbuild';
import MagicString from 'magic-string';

const ID = '\0decorate-class';
const HELPER = /^var __decorateClass = [^]*?^};$/m;

/**
 * esbuild copies its helper for decorators into every file that has one. This has them import a single copy, as
 * TypeScript's `importHelpers` would.
 * @returns {import('rollup').Plugin}
 */
export const sharedDecoratorHelper = () => ({
  name: 'shared-decorator-helper',
  resolveId: (id) => (id === ID ? id : null),
  async load(id) {
    if (id !== ID) return null;
    const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
    const { code } = await transform('class A { @a b }', { loader: 'ts', tsconfigRaw });
    // The helpers come before the class.
    return `${code.slice(0, code.indexOf('class A'))}export { __decorateClass };`;
  },
  transform(source, id) {
    if (!id.endsWith('.ts') || !HELPER.test(source)) return null;
    const code = new MagicString(source).replace(
      HELPER,
      `import { __decorateClass } from ${JSON.stringify(ID)};`,
    );
    return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
  },
});
