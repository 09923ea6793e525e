import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();
const RULES = 'games/conquest/rules';
const LAYER_RULE = 'import-x/no-restricted-paths';

async function brokenRules(folder, source) {
  const [{ messages }] = await eslint.lintText(source, { filePath: `src/${folder}/sample.ts` });
  return [...new Set(messages.map(({ ruleId }) => ruleId))];
}

const BREACHES = [
  ['rules may not roll their own dice', RULES, 'export const roll = () => Math.random();', 'properties'],
  ['rules may not read the clock', RULES, 'export const now = () => Date.now();', 'globals'],
  ['NPCs may not see the page', 'games/conquest/npc', 'export default document;', 'globals'],
  ['the engine may not import RxJS', 'engine', "export { of } from 'rxjs';", 'imports'],
  ['a module may hold no variable', 'ui', 'export let tags;', 'syntax'],
  ['the shell may not single out a game', 'app', "export default name === 'quest';", 'syntax'],
  ['the server may not name a game', 'server', "export default 'defense';", 'syntax'],
  ['an element may not redraw by hand', 'ui', 'export class A { a() { this.requestUpdate(); } }', 'syntax'],
];

for (const [rule, folder, source, restriction] of BREACHES) {
  test(rule, async () => {
    assert.deepEqual(await brokenRules(folder, source), [`no-restricted-${restriction}`]);
  });
}

const FORBIDDEN_IMPORTS = [
  ['engine', '../protocol/messages.ts'],
  ['protocol', '../runtime/session.ts'],
  ['runtime', '../ui/contexts.ts'],
  ['ui', '../games/quest/index.ts'],
  ['ui', '../app/shell.ts'],
  ['online', '../games/conquest/index.ts'],
  ['online', '../games/page.ts'],
  ['games/quest', '../dukedom/index.ts'],
  ['games/quest', '../../online/index.ts'],
  ['app', '../games/page.ts'],
  ['app', '../games/quest/index.ts'],
  ['server', '../online/index.ts'],
  ['server', '../games/conquest/hosting.ts'],
  [RULES, '../ui/scene.ts'],
  [RULES, '../../../runtime/session.ts'],
];

for (const [folder, path] of FORBIDDEN_IMPORTS) {
  test(`${folder} may not import ${path}: not its code, not its types, and not lazily`, async () => {
    for (const source of [
      `export * from '${path}';`,
      `import type * as types from '${path}'; export type All = typeof types;`,
      `export default () => import('${path}');`,
    ]) {
      assert.deepEqual(await brokenRules(folder, source), [LAYER_RULE], source);
    }
  });
}

test('imports may point down the layers', async () => {
  assert.deepEqual(await brokenRules('games/quest', "export * from '../../ui/contexts.ts';"), []);
  assert.deepEqual(await brokenRules('server', "export * from '../games/headless.ts';"), []);
});
