import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const pureFiles = (game) => `src/games/${game}/{rules,npc,content}/**/*.ts`;

const UNSAFE_DIRECTIVES = {
  regex: '^lit/directives/(style-map|unsafe-)',
  message: 'It breaks a strict Content Security Policy, or lets text become markup.',
};
const BROWSER_CODE = {
  regex: '^(lit|@lit|rxjs|localforage)(/|$)|^node:|/(ui|runtime)/',
  message: 'The engine, rules and NPCs run anywhere, and know nothing of what shows them.',
};
const otherGames = (game) =>
  games
    .filter((other) => other !== game)
    .map((other) => ({ regex: `/${other}/`, message: 'No game imports another.' }));
const noImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const MODULE_STATE = {
  selector: ':matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration[kind!="const"]',
  message: 'Two tags on a page share nothing: keep state in an object.',
};
const MODE_TEST = {
  selector:
    ':matches(BinaryExpression[operator=/^[!=]==$/], SwitchCase) > ' +
    'Literal[value=/^(conquest|dukedom|quest|defense)$/]',
  message: 'The shell treats all games alike: ask the game.',
};
const POWER = {
  selector: '[operator=/^\\*\\*=?$/]:not([left.value=2])',
  message: 'Browsers round powers differently, but for those of two.',
};
const noSyntax = (...selectors) => ({ 'no-restricted-syntax': ['error', MODULE_STATE, ...selectors] });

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
    ...hostGlobals.filter((n) => n !== allowed),
  ],
});

export default defineConfig(
  globalIgnores(['dist']),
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
  { files: ['src/{ui,runtime}/**/*.ts'], rules: noSyntax(MODE_TEST) },
  { files: ['src/engine.ts', 'src/engine/**'], rules: noImports(BROWSER_CODE) },
  games.flatMap((game) => [
    { files: [`src/games/${game}/**/*.ts`], rules: noImports(UNSAFE_DIRECTIVES, ...otherGames(game)) },
    { files: [pureFiles(game)], rules: noImports(BROWSER_CODE, ...otherGames(game)) },
  ]),
  {
    // A game is a function of its seed and its commands, and gives the same result in every browser.
    files: ['src/engine/**/*.ts', pureFiles('*')],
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
