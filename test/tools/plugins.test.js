import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollup } from 'rollup';
import svgpath from 'svgpath';
import { css } from '../../src/tools/build/css.mjs';
import { icons, roundPath } from '../../src/tools/build/icons.mjs';
import { safeInScriptElement } from '../../src/tools/build/single-file.mjs';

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
