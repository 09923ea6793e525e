import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';
import svgpath from 'svgpath';
import { css } from '../../src/tools/build/css.mjs';
import { sharedDecoratorHelper } from '../../src/tools/build/decorators.mjs';
import { icons, roundPath } from '../../src/tools/build/icons.mjs';
import { safeInScriptElement } from '../../src/tools/build/single-file.mjs';
import { unindentTemplates } from '../../src/tools/build/templates.mjs';
import { withoutUnusedMembers } from '../../src/tools/build/unused-members.mjs';

/** The default export of one source file, built with one plugin. */
async function built(plugin, input, source) {
  const file = {
    resolveId: (id) => (id === input || id === 'lit' ? id : null),
    load: (id) => ({ [input]: source, lit: 'export const unsafeCSS = (text) => text;' })[id],
  };
  const { output } = await (await rollup({ input, plugins: [file, plugin] })).generate({});
  return (await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`)).default;
}

test('CSS is minified, with light-dark(), nesting and container queries as written', async () => {
  const source = `/* why */ a { color: light-dark(red, tan); &:hover { top: 0; } }
    @container (width < 40rem) { a { top: 1px; } }`;
  const expected = 'a{color:light-dark(red,tan);&:hover{top:0}}@container (width < 40rem){a{top:1px}}';
  assert.equal(await built(css(), 'a.css', source), expected);
});

test('an html template loses its indentation, and its values and other templates keep theirs', async () => {
  const source = `const html = String.raw;
    export default html\`<p>«é»
      <b title="a  b">\${\`one\n  two\`}</b>

      \${html\`<i>\n  </i>\`}</p>\`;`;
  const expected = '<p>«é» <b title="a  b">one\n  two</b> <i> </i></p>';
  assert.equal(await built(unindentTemplates(), 'a.ts', source), expected);
});

test('files with decorators share one helper, and are still decorated', async () => {
  const decorated = (name) => `const mark = (target: any, key: string) => void (target.marked = key);
    export class ${name} { @mark field${name}?: number; }`;
  const files = {
    'a.ts': `import { B } from 'b.ts'; ${decorated('A')} export default [new A().marked, new B().marked];`,
    'b.ts': decorated('B'),
  };
  const memory = { resolveId: (id) => (id in files ? id : null), load: (id) => files[id] };
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
  const plugins = [memory, esbuild({ tsconfigRaw }), sharedDecoratorHelper()];
  const [{ code }] = (await (await rollup({ input: 'a.ts', plugins })).generate({})).output;
  assert.equal(code.match(/var __decorateClass/g).length, 1);
  assert.deepEqual((await import(`data:text/javascript,${encodeURIComponent(code)}`)).default, [
    'fieldA',
    'fieldB',
  ]);
});

test('without their unused members, a subject still pipes and the generator draws the same numbers', async () => {
  const source = `import { Subject, map } from 'rxjs';
    import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
    const generator = xoroshiro128plusFromState([1, 2, 3, 4]);
    const subject = new Subject();
    const drawn = [];
    subject.pipe(map(() => generator.next())).subscribe((number) => drawn.push(number));
    subject.next();
    subject.next();
    export default { drawn, unused: [typeof subject.toPromise, typeof generator.jump] };`;
  const resolver = nodeResolve({ exportConditions: ['es2015'] });
  const whole = await built(resolver, 'a.js', source);
  const trimmed = await built([resolver, withoutUnusedMembers()], 'a.js', source);
  assert.equal(whole.drawn.length, 2);
  assert.deepEqual(whole.unused, ['function', 'function']);
  assert.deepEqual(trimmed, { drawn: whole.drawn, unused: ['undefined', 'undefined'] });
});

test('rounding a path does not drift, however many small steps it takes', () => {
  const rounded = roundPath(`M0.2 0${'l1.4 0.3'.repeat(100)}`);
  assert.doesNotMatch(rounded, /\./);
  assert.deepEqual(svgpath(rounded).abs().segments.at(-1).slice(0, 2), ['L', 140]);
});

test('an icon is imported by name, and an unknown name fails the build', async () => {
  const icon = (name) => built(icons(), 'a.js', `export { default } from 'game-icon:${name}';`);
  assert.match(await icon('castle'), /^M[-\d a-z]{100,}$/);
  await assert.rejects(icon('no-such-thing'), /no icon named "no-such-thing"/);
});

test('code that is made safe for a script element means what it meant', () => {
  const code = `const script = 2;
    return ['</script>', \`<SCRIPT><!--\`, /^<!--<script/.test('<!--<script'), 1<script, /(?<!--)a/.test('--a')];`;
  const safe = safeInScriptElement(code);
  assert.doesNotMatch(safe, /<\/?script|<!--/i);
  assert.deepEqual(new Function(safe)(), ['</script>', '<SCRIPT><!--', true, true, false]);
});
