import replace from '@rollup/plugin-replace';

/**
 * RxJS brings in its support for schedulers, result selectors, async iterables, streams, and other libraries'
 * observables and event emitters, which the project does not use. The classic script leaves that out, and throws
 * if it is handed one.
 */
export const rxjs = () =>
  replace({
    include: /rxjs[\\/].*[\\/](from|innerFrom|fromEvent|combineLatest)\.js$/,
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
    },
  });
