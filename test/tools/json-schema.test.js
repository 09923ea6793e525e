import assert from 'node:assert/strict';
import { test } from 'node:test';
import Ajv from 'ajv8';
import * as v from 'valibot';
import { scenarioSchema } from '../../src/engine/scenario.ts';
import { GAMES } from '../../src/games/headless.ts';
import { jsonSchema } from '../../src/tools/docs/json-schema.mjs';
import { DEMO_FILES, FAULTY, opens, readJson, SOUND } from '../cli/authors-files.js';

const schema = JSON.parse(JSON.stringify(jsonSchema()));
const validate = new Ajv({ strict: true, strictRequired: false }).compile(schema);

test('the schema and the games take the demo’s files, and other sound ones', () => {
  assert.ok(DEMO_FILES.length >= 4);
  for (const content of [...DEMO_FILES.map(readJson), ...SOUND]) {
    assert.ok(validate(content), JSON.stringify(validate.errors));
    assert.ok(opens(content));
  }
});

test('the schema and the games refuse the same faulty files', () => {
  for (const [content, path] of FAULTY)
    assert.deepEqual([validate(content), opens(content)], [false, false], path);
});

test('ranges, keywords, list limits and defaults come through, and a random seed does not', () => {
  const { castles, seed } = schema.$defs.conquest.properties;
  const { level, door } = castles.items.properties;
  assert.deepEqual(level, { type: 'integer', minimum: 1, maximum: 1000, default: 1 });
  assert.deepEqual(door, { type: 'string', enum: ['north', 'east', 'south', 'west'], default: 'south' });
  assert.deepEqual([castles.minItems, castles.maxItems], [1, 1016]);
  assert.ok(!('default' in seed));
});

/** Values on both sides of each limit that a part of the schema states. The first is sound. */
function probes(part) {
  if (part.$ref) return probes(schema.$defs[part.$ref.split('/').at(-1)]);
  const choices = part.anyOf ?? part.oneOf;
  if (choices) return choices.flatMap(probes);
  if ('const' in part || part.enum) return [...(part.enum ?? [part.const]), 'nonsense'];
  const { minimum, maximum, minItems = 0, maxItems, maxLength = 1, properties, required } = part;
  if (part.type === 'integer') return [minimum, maximum, minimum - 1, maximum + 1, minimum + 0.5, null];
  if (part.type === 'string') return ['x'.repeat(maxLength), 'x'.repeat(maxLength + 1), null];
  if (part.type === 'array') {
    const items = probes(part.items);
    const lists = [minItems, maxItems, Math.max(0, minItems - 1), maxItems + 1];
    const filled = (length, item) => Array(length).fill(item);
    return [
      ...lists.map((length) => filled(length, items[0])),
      ...items.map((item) => filled(minItems || 1, item)),
    ];
  }
  if (!properties) return [{ boolean: true, number: 1, null: null, object: { en: 'x' } }[part.type]];
  const least = Object.fromEntries(required.map((key) => [key, probes(properties[key])[0]]));
  const changed = Object.entries(properties).flatMap(([key, each]) =>
    probes(each).map((value) => ({ ...least, [key]: value })),
  );
  return [least, { ...least, nonsense: 1 }, ...changed];
}

for (const [mode, { reader }] of Object.entries(GAMES)) {
  test(`the schema agrees with ${mode}’s reader on both sides of every limit`, () => {
    const own = scenarioSchema(reader.schema);
    assert.deepEqual(Object.keys(schema.$defs[mode].properties), Object.keys(own.entries));
    const verdicts = probes(schema.$defs[mode]).map((options) => {
      const content = { ...options, mode };
      const { success, issues } = v.safeParse(own, content, { abortEarly: true });
      // A `check` compares one value with another, which JSON Schema cannot.
      if (!issues?.[0].type.endsWith('check'))
        assert.equal(validate(content), success, JSON.stringify(content).slice(0, 300));
      return success;
    });
    assert.ok(verdicts.includes(true) && verdicts.includes(false));
  });
}
