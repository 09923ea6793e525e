import { LitElement } from 'lit';
import { property, state } from 'lit/decorators.js';
import { Subject, type Subscription } from 'rxjs';
import { adoptStyles } from './adopt-styles.ts';
import styles from './public-element.css';
import type { Shell } from './shell.ts';

/** Unlike all other state, this is the whole page's: an element that has no tag yet must hear of any. */
const tagsChanged$ = new Subject<void>();

/** Has every public element look for its tag again. */
export const rebindElements = (): void => tagsChanged$.next();

/**
 * An element that a page may place anywhere. It lasts from game to game, and holds a view, which shows one game.
 * On the tag's own screen the view has the tag's contexts. Anywhere else it stands in an outlet, which brings them.
 */
export abstract class PublicElement extends LitElement {
  /** The id of the tag whose game it shows. Without it, that is the tag around it. */
  @property({ reflect: true }) for: string | null = null;

  /** The name of its view, a `ShadowElement`. */
  protected abstract readonly view: string;
  @state() private content?: Element;
  #shell?: Shell;
  #following?: Subscription;

  get #isOnTagsScreen(): boolean {
    return !!this.closest('dukes-shell');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#isOnTagsScreen) {
      this.content ??= document.createElement(this.view);
    } else {
      adoptStyles(this.shadowRoot!, [styles]);
      this.#following = tagsChanged$.subscribe(() => this.#bind());
      this.#bind();
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#following?.unsubscribe();
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.attachShadow({ mode: 'open' });
  }

  protected override willUpdate(): void {
    if (!this.#isOnTagsScreen) this.#bind();
  }

  protected override render(): unknown {
    return this.content;
  }

  #bind(): void {
    const shell = findShell(this, this.for?.trim());
    if (shell === this.#shell) return;
    this.#shell = shell;
    this.content = undefined;
    shell?.createOutlet(this).then(
      (outlet) => shell === this.#shell && (this.content = outlet),
      (error: unknown) => {
        // The tag keeps only the latest Retry, which must therefore serve every element.
        this.#shell = undefined;
        shell.tag.report(error, rebindElements);
      },
    );
  }
}

/** Looks outwards, through a host page's shadow roots too, for the tag of that id, or else for any tag. */
function findShell(node: Node, id?: string): Shell | undefined {
  const parent = node.parentNode ?? (node as Partial<ShadowRoot>).host;
  if (!parent) return undefined;
  const tag = id ? (parent as Partial<Document>).getElementById?.(id) : (parent as Element);
  return tag?.shadowRoot?.querySelector<Shell>('dukes-shell') ?? findShell(parent, id);
}
