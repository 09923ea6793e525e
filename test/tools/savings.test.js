import assert from 'node:assert/strict';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import jsonPlugin from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { parseAst } from 'rollup/parseAst';
import { catalogues } from '../../src/tools/build/catalogues.mjs';
import { gather } from '../../src/tools/build/gather.mjs';
import { prune } from '../../src/tools/build/prune.mjs';
import { reletter } from '../../src/tools/build/reletter.mjs';
import { shorten } from '../../src/tools/build/shorten.mjs';
import { translations } from '../../src/tools/build/translations.mjs';
import { ROOT } from '../e2e/support.js';

const folder = await mkdtemp(join(tmpdir(), 'dukes-savings-'));
after(() => rm(folder, { recursive: true }));

/** The first of `files`, bundled with its dependencies: its code and its default export. */
async function built(plugins, files) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
  const resolve = nodeResolve({ modulePaths: [join(ROOT, 'node_modules')], exportConditions: ['es2015'] });
  const input = join(folder, Object.keys(files)[0]);
  const bundle = await rollup({ input, plugins: [resolve, jsonPlugin(), plugins] });
  const [{ code }] = (await bundle.generate({})).output;
  return { code, value: (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default };
}

const gathered = (source) => gather().renderChunk.call({ parse: parseAst }, source);

test('sheets that lie far apart are gathered, weigh less, and keep their values', async () => {
  const sheet = `a{content:"${await readFile(join(ROOT, 'LICENSE'), 'base64')}"}`;
  const filler = JSON.stringify('x'.repeat(40_000));
  const source = `out=[(()=>{return'${sheet}'})(),${filler},{'${sheet}':1},${filler},'b ${sheet}']`;
  const code = gathered(source);
  const run = (script) => JSON.stringify(runInNewContext(`${script};out`));
  assert.equal(run(code), run(source));
  assert.ok(gzipSync(code).length < gzipSync(source).length);
});

test('a chunk that would gain nothing by gathering is left alone', () => {
  assert.equal(gathered('out="M128 64l304 192-304 192zM112 80h104v352H112z"'), null);
});

test('RxJS still streams and pipes once it is pruned and its members are renamed', async () => {
  const { code, value } = await built([prune(), shorten()], {
    'streams.js': `import { BehaviorSubject, map } from 'rxjs';
      const gold = new BehaviorSubject(1), seen = [];
      const watch = gold.pipe(map((sum) => sum * 2)).subscribe((sum) => seen.push(sum));
      gold.next(2); watch.unsubscribe(); gold.next(3);
      export default [...seen, gold.value];`,
  });
  assert.deepEqual(value, [2, 4, 3]);
  assert.doesNotMatch(code, /toPromise|AnonymousSubject|\.isStopped/);
});

test('calling a pruned method fails the build, and says where the list is', async () => {
  for (const call of ['gold$.asObservable()', 'gold$.forEach(alert)']) {
    const files = { 'pruned.js': `export default (gold$) => ${call};` };
    await assert.rejects(built(prune(), files), /is left out of the script.*prune\.mjs/);
  }
});

test('a translation borrows English keys, whatever its order, gaps and plural forms', async () => {
  const french = { 'men.many': 'beaucoup', 'men.other': 'hommes', hail: 'Salut' };
  const { code, value } = await built(translations(['shell']), {
    'locales/fr/shell.json': JSON.stringify(french),
    'locales/en/shell.json': JSON.stringify({ hail: 'Hail', new: 'New', 'men.other': 'men' }),
  });
  assert.deepEqual(value, { ...french, new: null });
  assert.equal(code.match(/men\.other/g).length, 1);
});

test('a packed catalogue has every string under its key, and one that cannot be packed is left alone', async () => {
  const french = JSON.parse(await readFile(join(ROOT, 'locales/fr/defense.json'), 'utf8'));
  for (const [strings, packed] of [
    [{ ...french, bare: '', 'ends.': '"\\\n' }, true],
    [{ ...french, either: 'a|b' }, false],
    [{ ...french, 'two words': 'a' }, false],
  ]) {
    const { code, value } = await built(catalogues([]), { 'locales/fr/long.json': JSON.stringify(strings) });
    assert.deepEqual(value, strings);
    assert.equal(code.includes('defense.name.archery'), !packed);
  }
});

test('relettering lightens a script, and never lets one variable capture another', () => {
  const bodies = [
    'let X=1,Y=2;return[X,Y,(Z=>Z+X)(Y)]',
    'let X=3;{let Y=4;{var Z}X+=Y}return[X,Z]',
    'let X=5,Y=6;return{X,y:Y}',
    'try{throw 7}catch(X){let Y=8;return Y}',
    'let X=9;return((Y=X)=>{let Z=1;return Y+Z})()',
    'class X{static n=10;m(Y){return X.n+Y}}return new X().m(1)',
    'let X=[11];for(let Y of X)return Y+e',
  ];
  const spellings = ['tsa', 'sat', 'ats', 'tsa', 'nit', 'tas', 'rol', 'tsa', 'hcn'];
  const calls = spellings.flatMap((letters) =>
    bodies.map((body) => `(()=>{${body.replace(/[XYZ]/g, (mark) => letters['XYZ'.indexOf(mark)])}})()`),
  );
  const source = `out=[${calls}]`;
  const code = reletter().renderChunk.call({ parse: parseAst }, source);
  const run = (script) => JSON.stringify(runInNewContext(`${script};out`, { e: 100 }));
  assert.equal(run(code), run(source));
  assert.ok(gzipSync(code).length < gzipSync(source).length);
});
