import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();
const RULES = 'src/games/conquest/rules/sample.ts';

const BREACHES = [
  ['rules may not roll their own dice', RULES, 'export const roll = () => Math.random();', 'properties'],
  ['rules may not read the clock', RULES, 'export const now = () => Date.now();', 'globals'],
  ['NPCs may not see the page', 'src/games/conquest/npc/sample.ts', 'export default document;', 'globals'],
  ['the engine may not import RxJS', 'src/engine/sample.ts', "export { of } from 'rxjs';", 'imports'],
  ['rules may not import elements', RULES, "export * from '../ui/map.ts';", 'imports'],
  ['a module may hold no variable', 'src/ui/sample.ts', 'export let tags;', 'syntax'],
  ['the shell may not single out a game', 'src/ui/sample.ts', "export default name === 'quest';", 'syntax'],
];

for (const [rule, filePath, source, restriction] of BREACHES) {
  test(rule, async () => {
    const [{ messages }] = await eslint.lintText(source, { filePath });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      [`no-restricted-${restriction}`],
    );
  });
}
