// The JSON Schema of scenarios and stories, made from the schemas that the games read them with.
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { scenarioSchema } from '../../engine/scenario.ts';
import { STORY_FORMAT, storySchema } from '../../engine/story.ts';
import { GAMES } from '../../games/headless.ts';

/** @typedef {import('@valibot/to-json-schema').JsonSchema} JsonSchema */

/** These forgive a spelling, or compare one value with another. JSON Schema has words for neither. */
const LEFT_OUT = ['transform', 'trim', 'to_lower_case', 'check', 'partial_check', 'raw_check'];

/**
 * One item of what a custom schema accepts: a range, a type or a keyword.
 * @param {string} item
 * @returns {JsonSchema}
 */
function accepted(item) {
  const range = /^(-?\d+)…(-?\d+)$/.exec(item);
  if (range) return { type: 'integer', minimum: Number(range[1]), maximum: Number(range[2]) };
  if (item === 'Array') return { type: 'array' };
  if (item === 'Object') return { type: 'object' };
  if (/^[a-z-]+$/.test(item)) return { const: item };
  throw new Error(`A custom schema accepts "${item}", which has no JSON Schema.`);
}

/** @param {{ errors?: string[] }} conversion */
function refuseLosses({ errors }) {
  if (errors) throw new Error(errors.join(' '));
  return undefined;
}

/** @type {import('@valibot/to-json-schema').ConversionConfig} */
const CONVERSION = {
  ignoreActions: LEFT_OUT,
  // The converter objects to a pipe of several schemas, though it merges them well. The overrides refuse all else.
  errorMode: 'ignore',
  overrideAction: refuseLosses,
  overrideSchema({ valibotSchema: schema, jsonSchema, errors }) {
    // A custom schema's message lists what it accepts, so the page downloads nothing more for this file's sake.
    if (schema.type === 'custom' && 'message' in schema) {
      const choices = String(schema.message).split(', ').map(accepted);
      return { ...jsonSchema, ...(choices.length > 1 ? { anyOf: choices } : choices[0]) };
    }
    // A default that is drawn each time, as a seed is, is none to offer.
    if ('default' in schema && typeof schema.default === 'function') delete jsonSchema.default;
    return refuseLosses({ errors });
  },
};

/** @param {string} name */
const definition = (name) => ({ $ref: `#/$defs/${name}` });

/** One schema for both kinds of file. It branches by `if`, so that an editor blames only the game that is meant. */
export function jsonSchema() {
  const modes = Object.keys(GAMES);
  const scenario = v.unknown();
  const games = Object.entries(GAMES).map(([mode, { reader }]) => [mode, scenarioSchema(reader.schema)]);
  const definitions = { ...Object.fromEntries(games), scenario, story: storySchema(scenario) };
  const { $schema, $defs } = toJsonSchema(v.unknown(), { ...CONVERSION, definitions });
  return {
    $schema,
    title: 'A scenario or a story of Dukes of the Realm',
    type: 'object',
    properties: {
      format: { description: 'A story has this, and a scenario has not.', enum: [STORY_FORMAT] },
    },
    if: { anyOf: [{ required: ['format'] }, { required: ['chapters'] }] },
    then: definition('story'),
    else: definition('scenario'),
    $defs: {
      ...$defs,
      scenario: {
        type: 'object',
        properties: { mode: { description: 'The game, which decides the other keys.', enum: modes } },
        required: ['mode'],
        allOf: modes.map((mode) => ({
          if: { properties: { mode: { const: mode } }, required: ['mode'] },
          then: definition(mode),
        })),
      },
    },
  };
}
