import { tsImport } from 'tsx/esm/api';

/**
 * Writes the JSON Schema of scenarios and stories beside a bundle.
 * @returns {import('rollup').Plugin}
 */
export const schemaFile = () => ({
  name: 'schema-file',
  async generateBundle() {
    /** @type {typeof import('../docs/json-schema.mjs')} */
    const { jsonSchema } = await tsImport('../docs/json-schema.mjs', import.meta.url);
    const source = `${JSON.stringify(jsonSchema(), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'schema.json', source });
  },
});
