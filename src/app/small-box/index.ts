// What a tag that is too small to play in shows, and how it opens: a lazy part.
export { openFullSize } from './full-size.ts';
export { Poster } from './poster.ts';
