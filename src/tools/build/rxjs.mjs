import replace from '@rollup/plugin-replace';

/**
 * Nearly every operator of RxJS brings in its support for schedulers, async iterables and streams, which the
 * project does not use. The classic script leaves that out, and throws if it is handed one.
 */
export const rxjs = () =>
  replace({
    include: /rxjs[\\/].*[\\/](from|innerFrom)\.js$/,
    delimiters: ['', ''],
    preventAssignment: true,
    values: {
      'scheduled(input, scheduler)': '(() => { throw new Error("No schedulers."); })()',
      'isAsyncIterable(input)': 'false',
      'isReadableStreamLike(input)': 'false',
      'createInvalidObservableTypeError(input);': 'new TypeError("Not a stream.");',
    },
  });
