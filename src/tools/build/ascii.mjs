import MagicString from 'magic-string';

/**
 * Escapes every character beyond ASCII, so that a page in any encoding reads the script alike. Terser's
 * `ascii_only` cannot stand in for this, since it leaves tagged templates as they are.
 * @returns {import('rollup').Plugin}
 */
export const asciiOnly = () => ({
  name: 'ascii-only',
  renderChunk(source) {
    const code = new MagicString(source).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    return code.hasChanged() ? { code: code.toString(), map: code.generateMap({ hires: 'boundary' }) } : null;
  },
});
