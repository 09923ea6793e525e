import MagicString from 'magic-string';

/**
 * The pieces of text of every `html` template in a syntax tree.
 * @param {unknown} node
 * @returns {{ start: number, end: number }[]}
 */
function templateTexts(node) {
  if (typeof node !== 'object' || !node) return [];
  const { type, tag, quasi } = /** @type {import('estree').TaggedTemplateExpression} */ (node);
  const isHtml = type === 'TaggedTemplateExpression' && tag.type === 'Identifier' && tag.name === 'html';
  const own = isHtml
    ? /** @type {import('rollup').RollupAstNode<import('estree').TemplateElement>[]} */ (quasi.quasis)
    : [];
  return [...own, ...Object.values(node).flatMap(templateTexts)];
}

/**
 * Turns each line break in an `html` template, with its indentation, into one space, which a browser shows alike.
 * Where line breaks are shown, as under `white-space: pre-line`, they must come in a value.
 * @returns {import('rollup').Plugin}
 */
export const unindentTemplates = () => ({
  name: 'unindent-templates',
  transform(source, id) {
    if (!id.endsWith('.ts') || !source.includes('html`')) return null;
    const code = new MagicString(source);
    for (const { start, end } of templateTexts(this.parse(source))) {
      for (const { index, 0: gap } of source.slice(start, end).matchAll(/\n[\n ]*/g))
        code.update(start + index, start + index + gap.length, ' ');
    }
    return { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) };
  },
});
