// Reads the public names of a built package, from where a site or a host would find them.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const namesOf = (items) => items.map(({ name }) => name);

/** What `custom-elements.json` tells an editor about the tag. */
export function manifestNames(root) {
  const tag = readJson(root, 'custom-elements.json')
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === 'dukes-of-the-realm');
  return {
    attributes: namesOf(tag.attributes),
    properties: namesOf(tag.members.filter(({ kind }) => kind === 'field')),
    methods: namesOf(tag.members.filter(({ kind }) => kind === 'method')),
    events: namesOf(tag.events),
    parts: namesOf(tag.cssParts),
    cssProperties: namesOf(tag.cssProperties),
  };
}

export function packageNames(root) {
  const { exports, bin } = readJson(root, 'package.json');
  return { packageExports: Object.keys(exports), packageBin: Object.keys(bin) };
}

export async function exportedValues(root) {
  const { exports } = readJson(root, 'package.json');
  const valuesOf = async (entry) =>
    Object.keys(await import(pathToFileURL(join(root, exports[entry].default))));
  return { moduleValues: await valuesOf('.'), engineValues: await valuesOf('./engine') };
}

export function declaredNames(root) {
  const { exports } = readJson(root, 'package.json');
  const [module, engine] = ['.', './engine'].map((entry) => join(root, exports[entry].types));
  // Without the DOM's declarations, the map of tag names holds only this package's.
  const options = { noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler };
  const program = ts.createProgram([module, engine], options);
  const checker = program.getTypeChecker();
  const resolves = (symbol) =>
    !(symbol.flags & ts.SymbolFlags.Alias) || !checker.isUnknownSymbol(checker.getAliasedSymbol(symbol));
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).filter(resolves);
  const tagMap = checker.resolveName('HTMLElementTagNameMap', undefined, ts.SymbolFlags.Interface, false);
  return {
    moduleDeclarations: namesOf(exportsOf(module)),
    engineDeclarations: namesOf(exportsOf(engine)),
    elements: [...tagMap.members.keys()],
  };
}

async function helpOf(root, ...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [...args, '--help'], { cwd: root });
  return stdout;
}

const flagsIn = (help) => [...help.matchAll(/^ +(--[\w-]+)/gm)].map(([, flag]) => flag);

/** Each flag follows its form of the command, as in `simulate quest --difficulty`. */
export async function commandFlags(root) {
  const help = await helpOf(root, readJson(root, 'package.json').bin['dukes-of-the-realm']);
  const flags = help.split('\n\n').flatMap((section) => {
    const [, command, mode] = /^(\w+)(?:.* --mode (\w+):)?/.exec(section);
    return flagsIn(section).map((flag) => [command, mode, flag].filter(Boolean).join(' '));
  });
  return { commandFlags: flags };
}

export async function serverFlags(root) {
  const args = readJson(root, 'package.json').scripts.server.split('node ')[1].split(' ');
  return { serverFlags: flagsIn(await helpOf(root, ...args)) };
}

export function stringKeys(root) {
  const folder = join(root, 'locales/en');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  return { strings: [...new Set(files.flatMap((name) => Object.keys(readJson(folder, name))))].sort() };
}
