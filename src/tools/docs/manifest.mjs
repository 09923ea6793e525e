import * as analyzer from '@custom-elements-manifest/analyzer';
import { readdirSync, readFileSync } from 'node:fs';
import { attributeOf } from '../../runtime/settings.ts';

/**
 * @typedef {import('custom-elements-manifest/schema').CustomElement} Element
 * @typedef {import('custom-elements-manifest/schema').Attribute} Attribute
 * @typedef {import('../../runtime/settings.ts').Setting<unknown>} Setting
 * @typedef {Record<string, Setting>} Schema
 * @typedef {Attribute & Pick<Setting, 'keywords' | 'range'> & { accepts: string, otherwise?: string }} TagAttribute
 * @typedef {Required<Pick<Element, 'members' | 'events' | 'cssProperties' | 'cssParts' | 'slots'>>
 *   & Pick<Element, 'name' | 'tagName' | 'description' | 'superclass'> & { attributes: TagAttribute[] }} Tag
 * @typedef {{ schemaVersion: string, modules: { declarations: Tag[] }[] }} Manifest
 */

// The analyzer's declarations leave out both of its exports.
/** @type {{ ts: typeof import('typescript'), create: (sources: { modules: object[] }) => Manifest }} */
const { create, ts } = /** @type {never} */ (analyzer);

const TAG = 'dukes-of-the-realm';
const CLASS = 'DukesOfTheRealm';
const TYPES = 'src/tag-types.ts';
const ELEMENT = 'src/app/game-tag.ts';
const PUBLIC_BASE = 'src/ui/public-element.ts';
const MODULE = 'dist/module/index.js';

/** @param {string} path */
const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);

/** @type {(text?: string) => string} */
const oneLine = (text = '') => text.replace(/\s+/g, ' ').trim();

/**
 * The members of a class or an interface, each with its type and its JSDoc tags.
 * @param {import('typescript').SourceFile} source
 * @param {string} name
 */
function documented(source, name) {
  const owner = source.statements
    .filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
    .find((node) => node.name?.text === name);
  return [...(owner?.members ?? [])].map((member) => ({
    name: member.name?.getText().replaceAll("'", '') ?? '',
    type: oneLine(member.getText().replace(/^[^:]+:|;$/g, '')),
    tags: Object.fromEntries(
      ts
        .getJSDocTags(member)
        .map((tag) => [tag.tagName.text, oneLine(ts.getTextOfJSDocComment(tag.comment))]),
    ),
  }));
}

/** @param {Setting} setting */
function typeOf({ keywords, range, fallback }) {
  if (keywords) return keywords.map((word) => (typeof word === 'number' ? word : `'${word}'`)).join(' | ');
  return range ? 'number' : typeof fallback === 'boolean' ? 'boolean' : 'string';
}

/**
 * Joins the table, which knows what an attribute accepts, to the JSDoc, which knows what it is for.
 * @type {(fields: ReturnType<typeof documented>, schema: Schema) => TagAttribute[]}
 */
function attributesOf(fields, schema) {
  const stray = fields.find(({ name }) => !Object.hasOwn(schema, name));
  if (stray) throw new Error(`${TYPES} declares "${stray.name}", which is not in SETTINGS.`);
  return Object.entries(schema).map(([fieldName, setting]) => {
    const name = attributeOf(/** @type {never} */ (fieldName));
    const { tags } = fields.find((field) => field.name === fieldName) ?? {};
    if (!tags?.attr?.startsWith(`${name} - `)) {
      throw new Error(`TagAttributes in ${TYPES} needs "${fieldName}", under "@attr ${name} - …".`);
    }
    const { keywords, range, fallback, accepts } = setting;
    return {
      name,
      fieldName,
      description: tags.attr.slice(name.length + 3),
      type: { text: typeOf(setting) },
      default: fallback === null ? undefined : String(fallback),
      otherwise: tags.default,
      accepts,
      keywords,
      range,
    };
  });
}

/** The declarations of the classes whose JSDoc has an `@element`. Each takes `for` from their base. */
function publicElements() {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts') && readFileSync(path, 'utf8').includes(' * @element '))
    .sort();
  const { modules } = create({ modules: [PUBLIC_BASE, ...paths].map(parse) });
  const [base, ...classes] = modules
    .flatMap((module) => module.declarations)
    .filter(({ superclass }) => superclass);
  const { description } = base.members.find(({ name }) => name === 'for') ?? {};
  const binding = { name: 'for', description, type: { text: 'string' } };
  return classes.map(({ name, tagName, description, attributes = [], cssParts = [], slots = [] }) => ({
    kind: 'class',
    name,
    tagName,
    description,
    customElement: true,
    attributes: [{ ...binding, fieldName: 'for' }, ...attributes],
    members: [{ kind: 'field', ...binding, attribute: 'for' }],
    cssParts,
    slots,
  }));
}

/** The declaration of `<dukes-editor>`, which is bound to no tag. */
function editorElement() {
  const [{ declarations }] = create({ modules: [parse('src/index.ts')] }).modules;
  const [{ name, tagName, description, attributes, members, events }] = declarations.filter(
    (declaration) => declaration.name === 'DukesEditor',
  );
  const own = members.filter((member) => member.name === 'value');
  return { kind: 'class', name, tagName, description, customElement: true, attributes, members: own, events };
}

/**
 * The custom-elements manifest, and the declarations in it of the tag and of the public elements.
 * @param {Schema} schema
 */
export function createManifest(schema) {
  const types = parse(TYPES);
  const { schemaVersion, modules } = create({ modules: [parse(ELEMENT), types] });
  const declared = modules.flatMap((module) => module.declarations);
  const [element, theme] = ['GameTag', 'TagAttributes'].map(
    (name) => declared.filter((d) => d.name === name)[0],
  );
  const attributes = attributesOf(documented(types, 'TagAttributes'), schema);
  // What only the browser and Lit call has no JSDoc, and so stays out.
  const members = element.members.filter(
    ({ name, privacy, description }) => description && !name.startsWith('#') && privacy !== 'protected',
  );
  const tag = /** @type {Tag} */ ({
    kind: 'class',
    name: CLASS,
    description: element.description,
    tagName: TAG,
    customElement: true,
    superclass: element.superclass,
    attributes,
    members: [
      ...members.map((member) => ({ ...member, default: undefined })),
      ...attributes.map(({ name: attribute, fieldName: name, description, type }) => {
        return { kind: 'field', name, description, type, attribute };
      }),
    ],
    events: documented(types, 'TagEvents').map(({ name, type, tags }) => {
      const facts = type.match(/<\{ (.*?);? \}>/)?.[1];
      const text = `CustomEvent<{ mode: string${facts ? `; ${facts}` : ''} }>`;
      return { name, description: tags.event, type: { text } };
    }),
    cssProperties: theme.cssProperties,
    cssParts: theme.cssParts,
    slots: theme.slots,
  });
  const elements = publicElements();
  const editor = editorElement();
  // The stand-in's attributes have no property, and so stand in the class's own comment.
  const standIn = theme.attributes.filter(({ fieldName }) => !fieldName);
  const declaration = { name: CLASS, module: MODULE };
  const exports = [
    { kind: 'js', name: CLASS, declaration },
    { kind: 'custom-element-definition', name: TAG, declaration },
    ...[...elements, editor].map(({ name, tagName }) => {
      return { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } };
    }),
  ];
  const module = {
    kind: 'javascript-module',
    path: MODULE,
    declarations: [{ ...tag, attributes: [...attributes, ...standIn] }, ...elements, editor],
    exports,
  };
  return { manifest: { schemaVersion, modules: [module] }, tag, elements, standIn, editor };
}
