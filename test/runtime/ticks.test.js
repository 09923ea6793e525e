import { test } from 'node:test';
import { animationFrames } from 'rxjs';
import { toTicks } from '../../src/runtime/ticks.ts';
import { marbles } from './marbles.js';

const tick = (turns, progress) => ({ turns, progress });

test('a turn falls due each time that its pace has passed', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('    --x-x-x-x');
    const pace = 'p--------';
    const ticks = '--a-b-a-b';
    const ticks$ = cold(pace, { p: 4 }).pipe(toTicks(animationFrames()));
    expectObservable(ticks$, '^--------!').toBe(ticks, { a: tick(0, 0.5), b: tick(1, 0) });
  }));

test('a pace shorter than a frame gives several turns a tick', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('-----x');
    const ticks$ = cold('p', { p: 2 }).pipe(toTicks(animationFrames()));
    expectObservable(ticks$, '^-----!').toBe('-----a', { a: tick(2, 0.5) });
  }));

test('a pause adds no time, and the turn under way carries on at the next pace', () =>
  marbles(({ animate, hot, expectObservable }) => {
    animate('    --x-x-x-x-x');
    const pace = 's--0-----f-';
    const ticks = '--a-------b';
    const ticks$ = hot(pace, { s: 8, 0: 0, f: 1 }).pipe(toTicks(animationFrames()));
    expectObservable(ticks$, '^----------!').toBe(ticks, { a: tick(0, 0.25), b: tick(1, 0.25) });
  }));

test('no frames are asked for while the pace is 0', () =>
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const frames$ = cold('-');
    const pace$ = hot('0-p--0--p-0', { 0: 0, p: 4 });
    expectObservable(pace$.pipe(toTicks(frames$))).toBe('-');
    expectSubscriptions(frames$.subscriptions).toBe(['--^--!', '--------^-!']);
  }));

test('a stall makes up a quarter of a second at most', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('10s x');
    const ticks$ = cold('p', { p: 100 }).pipe(toTicks(animationFrames()));
    expectObservable(ticks$, '^ 10s !').toBe('10s a', { a: tick(2, 0.5) });
  }));

test('the first turn may begin part of the way through', () =>
  marbles(({ animate, cold, expectObservable }) => {
    animate('-x');
    const ticks$ = cold('p', { p: 4 }).pipe(toTicks(animationFrames(), 0.75));
    expectObservable(ticks$, '^-!').toBe('-a', { a: tick(1, 0) });
  }));
