// `npm run docs` makes the manifest and the reference from this comment.
import { PublicElement } from '../ui/public-element.ts';

/**
 * The menu, the clock, hints and saves, of any of the four games. It is 48px high.
 *
 * @element dukes-toolbar
 * @slot - Your own content, at its end.
 * @csspart toolbar - The bar.
 */
export class DukesToolbar extends PublicElement {
  protected readonly view = 'dukes-toolbar-view';
}
