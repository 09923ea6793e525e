import { walk } from './walk.mjs';

/**
 * Collapses each line break and its indentation in `html` and `svg` templates to one space, which a browser
 * lays out alike, or to none before a tag's `>`. Templates that hold a `<pre>` or a `<textarea>` are left as they are.
 * @returns {import('rollup').Plugin}
 */
export const templates = () => ({
  name: 'templates',
  transform(source, id) {
    if (id.includes('node_modules') || !/\b(html|svg)`/.test(source)) return null;
    const texts = [];
    for (const node of walk(this.parse(source))) {
      if (node.type !== 'TaggedTemplateExpression' || node.tag.type !== 'Identifier') continue;
      if (!['html', 'svg'].includes(node.tag.name)) continue;
      const { quasis } = node.quasi;
      if (!quasis.some(({ value }) => /<(pre|textarea)\b/.test(value.raw))) texts.push(...quasis);
    }
    const spans = /** @type {import('rollup').AstNodeLocation[]} */ (/** @type {unknown} */ (texts));
    let code = source;
    for (const { start, end } of spans.sort((a, b) => b.start - a.start)) {
      code =
        code.slice(0, start) +
        code.slice(start, end).replace(/\s*\n\s*(>?)/g, (_all, close) => close || ' ') +
        code.slice(end);
    }
    return { code, map: { mappings: '' } };
  },
});
