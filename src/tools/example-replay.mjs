// Records the demo's replay again: node --import tsx src/tools/example-replay.mjs
import { readFileSync, writeFileSync } from 'node:fs';
import { exportReplay, restoreGame } from '../engine.ts';
import { playAdvised } from './advised.mjs';

/** @param {string} path */
const demo = (path) => new URL(`../../demo/${path}`, import.meta.url);
const game = playAdvised(restoreGame(readFileSync(demo('scenarios/the-ford.json'), 'utf8')));
writeFileSync(demo('replays/the-ford.json'), exportReplay(game));
