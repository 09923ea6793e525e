import { classicBundle } from './src/tools/build/bundles.mjs';

const dir = process.env.DUKES_DIST || 'dist';

export default classicBundle({ input: 'src/index.ts', dir, tag: 'dukes-of-the-realm' });
