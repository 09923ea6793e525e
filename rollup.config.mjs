import { classicBundle, moduleBundle, standaloneBundle, standInBundle } from './src/tools/build/bundles.mjs';
import { schemaFile } from './src/tools/build/schema.mjs';

const elsewhere = process.env.DUKES_DIST;
const dir = elsewhere || 'dist';
const script = classicBundle({
  input: 'src/index.ts',
  dir,
  tag: 'dukes-of-the-realm',
  minify: !elsewhere || !!process.env.DUKES_MINIFY,
});
const standIn = standInBundle('src/stand-in/index.ts', `${dir}/dukes-of-the-realm.lazy.js`);

// DUKES_DIST asks for a quick build of the scripts alone, into another folder; DUKES_MINIFY minifies that too.
export default elsewhere
  ? [script, standIn]
  : [
      script,
      standIn,
      standaloneBundle('src/engine.ts', { file: 'dist/engine.js', plugins: [schemaFile()] }),
      standaloneBundle('src/cli/main.ts', { file: 'dist/cli.js', banner: '#!/usr/bin/env node' }),
      moduleBundle(),
    ];
