// Checks a site's program against the sources, with no build. install.long.test.js checks it against the package.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';

const PROGRAM = resolve('test/package/app/types.ts');

test('a correct program compiles, and each mistake in it is refused', () => {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, resolve());
  const paths = {
    'dukes-of-the-realm': [resolve('src/index.ts')],
    'dukes-of-the-realm/engine': [resolve('src/engine.ts')],
  };
  const program = ts.createProgram([PROGRAM, resolve('src/modules.d.ts')], { ...options, paths });
  const faults = ts.getPreEmitDiagnostics(program, program.getSourceFile(PROGRAM));
  assert.ok(!faults.length, ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
});
