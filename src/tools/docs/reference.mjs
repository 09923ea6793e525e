/** @typedef {import('./manifest.mjs').Tag} Tag */

/** @type {(text?: string) => string} */
const code = (text) => (text ? `\`${text}\`` : '');

/** @type {(cells: (string | undefined)[]) => string} */
const row = (cells) =>
  `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;

/** @type {(head: string[], rows: (string | undefined)[][]) => string} */
const table = (head, rows) => [row(head), `|${'---|'.repeat(head.length)}`, ...rows.map(row)].join('\n');

/** @param {import('./manifest.mjs').TagAttribute} attribute */
function attributeRow({ name, description, type, keywords, accepts, otherwise, default: fallback }) {
  if (type?.text === 'boolean') return [code(name), description, 'A flag', 'Off'];
  const values = keywords?.map(String).map(code).join(', ') ?? accepts[0].toUpperCase() + accepts.slice(1);
  return [code(name), description, values, otherwise ?? code(fallback)];
}

/** @param {Tag['members']} members */
const propertyRows = (members) =>
  members.flatMap((member) => {
    if (member.kind !== 'field' || 'attribute' in member) return [];
    const type = code(member.type?.text) + ('readonly' in member ? ', read-only' : '');
    return [[code(member.name), type, member.description]];
  });

/** @param {Tag['members']} members */
const methodRows = (members) =>
  members.flatMap((member) => {
    if (member.kind !== 'method') return [];
    const given = (member.parameters ?? []).map((p) => p.name + (p.optional || p.default ? '?' : ''));
    return [
      [code(`${member.name}(${given.join(', ')})`), code(member.return?.type?.text), member.description],
    ];
  });

/** @param {{ name: string, description?: string }[]} entries */
const namedRows = (entries) => entries.map(({ name, description }) => [code(name), description]);

/** @typedef {ReturnType<typeof import('./manifest.mjs').createManifest>['elements']} PublicElements */

/** @type {(kind: string, entries: { name: string, description?: string }[]) => (string | undefined)[][]} */
const kindRows = (kind, entries) =>
  namedRows(entries).map(([name, text]) => [`${kind} ${name || '(default)'}`, text]);

/** @param {PublicElements[number]} element */
function elementSection({ tagName, description, attributes, cssParts, slots }) {
  const rows = [
    ...kindRows('Attribute', attributes),
    ...kindRows('Part', cssParts),
    ...kindRows('Slot', slots),
  ];
  return `### ${code(`<${tagName}>`)}\n\n${description}\n\n${table(['Has', 'Is'], rows)}`;
}

/**
 * The reference page, from the declarations in the manifest.
 * @param {Tag} tag
 * @param {PublicElements} elements
 * @param {Tag['attributes']} standIn
 * @param {ReturnType<typeof import('./manifest.mjs').createManifest>['editor']} editor
 */
export const referencePage = (
  { attributes, members, events, cssProperties, cssParts, slots },
  elements,
  standIn,
  editor,
) => `\
<!-- Written by \`npm run docs\`. Edit src/tag-types.ts or src/tools/docs/reference.mjs instead. -->
# Reference

All that \`<dukes-of-the-realm>\` and its [public elements](#public-elements) offer a page. For bundlers, React and TypeScript, see [Frameworks](frameworks.md).

## Attributes

Each has a camelCase property that reads and writes it. Values are trimmed and keywords ignore letter case. A flag set to \`"false"\` is off. A bad value gives way to the default, with a console warning and a \`dukes-error\`.

\`lang\`, \`theme\`, \`layout\`, \`hide\`, \`turn-duration\`, \`paused\`, \`mode\`, \`server\` and \`room\` act at once; the rest shape the next new game.

${table(['Attribute', 'Meaning', 'Accepts', 'Default'], attributes.map(attributeRow))}

The [stand-in](embedding.md#the-stand-in) reads these too, which have no property:

${table(['Attribute', 'Meaning'], namedRows(standIn))}

## Properties

${table(['Property', 'Type', 'Meaning'], propertyRows(members))}

## Methods

Options, commands and snapshots are the [engine's](engine.md).

${table(['Method', 'Returns', 'Does'], methodRows(members))}

## Events

They bubble, and cross shadow roots.

${table(
  ['Event', 'When', '`detail`'],
  events.map(({ name, description, type }) => [
    code(name),
    description,
    code(type.text.match(/\{.*\}/)?.[0]),
  ]),
)}

## Slots

[Branding](branding.md) shows them in use.

${table(
  ['Slot', 'Shows your content'],
  namedRows(slots).map(([name, text]) => [name || 'The default', text]),
)}

## Theme

Set these on the tag or on any ancestor, at any time. With your own colours, fix \`theme\` to \`light\` or \`dark\` to match them.

${table(['Custom property', 'Sets'], namedRows(cssProperties))}

\`dukes-of-the-realm::part(…)\` reaches further:

${table(['Part', 'Is'], namedRows(cssParts))}

## Public elements

[Composing](composing.md) shows them in use. The tag fires their events.

${elements.map(elementSection).join('\n\n')}

## ${code(`<${editor.tagName}>`)}

${editor.description}

${table(['Has', 'Is'], [...kindRows('Attribute', editor.attributes), ...kindRows('Event', editor.events)])}
`;
