import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The layers of `src/`, from the bottom up. docs/architecture.md has a picture of them. */
const LAYERS = [
  ['engine'],
  ['protocol'],
  ['runtime'],
  ['ui'],
  ['online', ...games.map((game) => `games/${game}`)],
  ['app'],
  ['games/page.ts', 'games/headless.ts'],
  ['tag-types.ts', 'engine.ts'],
  ['index.ts', 'stand-in', 'cli'],
  ['server'],
  ['tools'],
];
/** A game's folders that are a function of its seed and its commands. */
const PURE = '{rules,npc,content}/**/*.ts';
/** What the engine's entry, the command line and the server take from a game. */
const HEADLESS = `{${PURE},hosting.ts,online.ts,simulation.ts}`;
const PAGE = ['runtime', 'ui', 'online', 'app', 'games/page.ts', 'index.ts', 'stand-in'];

const inSource = (paths) => paths.map((path) => `src/${path}`);
const forbid = (targets, sources, message) =>
  sources.length ? [{ target: inSource(targets), from: inSource(sources), message }] : [];
const ZONES = [
  ...LAYERS.flatMap((layer, level) => [
    ...forbid(layer, LAYERS.slice(level + 1).flat(), 'Imports point down the layers.'),
    ...layer.flatMap((folder) =>
      forbid(
        [folder],
        layer.filter((other) => other !== folder),
        'Folders of one layer do not import each other.',
      ),
    ),
  ]),
  ...forbid(
    ['app', 'cli', 'server'],
    games.map((game) => `games/${game}`),
    'Games are known only through a list.',
  ),
  ...forbid(
    ['server', 'cli', 'engine.ts', 'games/headless.ts', `games/*/${HEADLESS}`],
    PAGE,
    'This code runs where there is no page.',
  ),
  ...forbid([`games/*/${HEADLESS}`], ['games/*/{ui,help}/**'], 'This code runs where there is no page.'),
];

const UNSAFE_DIRECTIVES = {
  regex: '^lit/directives/(style-map|unsafe-)',
  message: 'It breaks a strict Content Security Policy, or lets text become markup.',
};
const HOST_PACKAGES = {
  regex: '^(lit|@lit(-labs)?|rxjs|localforage)(/|$)|^node:',
  message: 'The engine, the protocol, rules and NPCs run anywhere.',
};
const noImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const MODULE_STATE = {
  selector: ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
  message: 'Two tags on a page share nothing: keep state in an object.',
};
const GAME_NAME = {
  selector: `Literal[value=/^(${games.join('|')})$/]`,
  message: 'Shared code treats all games alike: ask the game, or its entry in the list.',
};
const MANUAL_UPDATE = {
  selector: 'CallExpression > MemberExpression[object.type="ThisExpression"][property.name="requestUpdate"]',
  message: 'Use a reactive property, a StreamController or a Task.',
};
const POWER = {
  selector: '[operator=/^\\*\\*=?$/]:not([left.value=2])',
  message: 'Browsers round powers differently, but for those of two.',
};
const noSyntax = (...selectors) => ({
  'no-restricted-syntax': ['error', MODULE_STATE, MANUAL_UPDATE, ...selectors],
});

const INEXACT_MATH = 'random pow exp expm1 log log2 log10 log1p sin cos tan asin acos atan atan2 hypot cbrt';
const PORTABLE_GLOBALS = ['structuredClone', 'TextDecoder', 'TextEncoder'];
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !PORTABLE_GLOBALS.includes(name),
);
const noHost = (allowed) => ({
  'no-restricted-globals': [
    'error',
    'Date',
    'Intl',
    'globalThis',
    ...hostGlobals.filter((name) => name !== allowed),
  ],
});

export default defineConfig(
  globalIgnores(['dist', 'src/server/dist']),
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', 'max-lines': ['error', 250] },
  },
  // What `embed` in test/e2e/tag.js puts in the page.
  { files: ['test/e2e/**'], languageOptions: { globals: { tag: 'readonly' } } },
  { files: ['test/**/*.browser.js', 'test/support/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended, lit.configs['flat/recommended']],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      ...noImports(UNSAFE_DIRECTIVES),
      ...noSyntax(),
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver()] },
    rules: { 'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: ZONES }] },
  },
  { files: ['src/{protocol,runtime,ui,online,app,cli,server}/**/*.ts'], rules: noSyntax(GAME_NAME) },
  {
    files: ['src/engine.ts', 'src/{engine,protocol}/**', `src/games/*/${PURE}`],
    rules: noImports(HOST_PACKAGES),
  },
  {
    // A game gives the same result in every browser.
    files: ['src/engine/**/*.ts', `src/games/*/${PURE}`],
    rules: {
      ...noHost(),
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      ...noSyntax(POWER),
    },
  },
  // The one source of chance: the seed of a game that was given none.
  { files: ['src/engine/random.ts'], rules: noHost('crypto') },
);
