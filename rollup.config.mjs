import { classicBundle, moduleBundle, standaloneBundle } from './src/tools/build/bundles.mjs';

const elsewhere = process.env.DUKES_DIST;
const script = classicBundle({
  input: 'src/index.ts',
  dir: elsewhere || 'dist',
  tag: 'dukes-of-the-realm',
  minify: !elsewhere || !!process.env.DUKES_MINIFY,
});

// DUKES_DIST asks for a quick build of the script alone, into another folder; DUKES_MINIFY minifies that too.
export default elsewhere
  ? script
  : [
      script,
      standaloneBundle('src/engine.ts', { file: 'dist/engine.js' }),
      standaloneBundle('src/cli/main.ts', { file: 'dist/cli.js', banner: '#!/usr/bin/env node' }),
      moduleBundle(),
    ];
