import replace from '@rollup/plugin-replace';

/**
 * RxJS brings in its support for schedulers, result selectors, async iterables, streams, dictionaries of sources,
 * and other libraries' observables and event emitters, which the project does not use. The classic script leaves
 * that out, and throws if it is handed one. It also takes frames, timers and `Symbol.iterator` straight from the
 * browser, without the stand-ins that RxJS keeps for its test scheduler and for old browsers.
 */
export const rxjs = () =>
  replace({
    include:
      /rxjs[\\/].*[\\/](from|innerFrom|fromEvent|combineLatest|argsArgArrayOrObject|animationFrames|iterator|reportUnhandledError)\.js$/,
    delimiters: ['', ''],
    preventAssignment: true,
    values: {
      'scheduled(input, scheduler)': '(() => { throw new Error("No schedulers."); })()',
      'executeSchedule(subscription, scheduler, execute)': 'execute()',
      'mapOneOrManyArgs(resultSelector)': '() => { throw new Error("No result selectors."); }',
      'isAsyncIterable(input)': 'false',
      'isReadableStreamLike(input)': 'false',
      'isInteropObservable(input)': 'false',
      'createInvalidObservableTypeError(input);': 'new TypeError("Not a stream.");',
      ' isNodeStyleEventEmitter(target)\n': ' false\n',
      ': isJQueryStyleEventEmitter(target)': ': false',
      'isArrayLike(target)': 'false',
      'isPOJO(first)': 'false',
      'createObject(keys, values)': 'values',
      'animationFrameProvider.': '',
      'timeoutProvider.': '',
      '|| performanceTimestampProvider': '|| performance',
      '= getSymbolIterator()': '= Symbol.iterator',
    },
  });
