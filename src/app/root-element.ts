import { ContextProvider, provide } from '@lit/context';
import { html, unsafeCSS, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { EMPTY, merge, switchMap } from 'rxjs';
import { onlineContext, type Online } from '../online/ui/context.ts';
import type { GameInput } from '../runtime/game-module.ts';
import type { Services } from '../runtime/services.ts';
import type { Store } from '../runtime/store.ts';
import type { TagContext } from '../runtime/tag-context.ts';
import { servicesContext, shellContext, storeContext, tagContext } from '../ui/contexts.ts';
import { deepActiveElement } from '../ui/deep-dom.ts';
import type { Scene } from '../ui/game-element.ts';
import { LightElement } from '../ui/light-element.ts';
import type { Shell } from '../ui/shell.ts';
import { StreamController } from '../ui/stream-controller.ts';
import { isSlotted, keepDrags, keepEdits, keepKeys } from './event-boundary.ts';
import { FocusController } from './focus-controller.ts';
import { routeKey } from './key-router.ts';
import { guardPresses } from './press-guard.ts';
import probeStyles from './probe.css';
import theme from './theme.css';

/** The theme's colours. `.probe` has a shadow in each, so that it sees them change. */
const COLORS = [
  ...[
    'background',
    'surface',
    'text',
    'accent',
    'map-ground',
    'frame',
    'trim',
    'player-color',
    'neutral-color',
  ],
  ...Array.from({ length: 16 }, (_, npc) => `npc-${npc + 1}-color`),
].map((name) => `--dukes-${name}`);
const probeShadows = unsafeCSS(
  `.probe { box-shadow: ${['--ink', ...COLORS].map((name) => `0 0 var(${name}, #0000)`).join()} }`,
);

export const THEME_PROPERTIES = [...COLORS, '--dukes-font', '--dukes-heading-font', '--dukes-radius'];

/** Where a tag meets the page. It gives the elements inside it the contexts and the theme, and takes their input. */
export abstract class RootElement extends LightElement {
  static override styles: CSSResultGroup = [theme, probeStyles, probeShadows];

  @provide({ context: tagContext }) @property({ attribute: false }) tag!: TagContext;
  @provide({ context: servicesContext }) @property({ attribute: false }) services!: Services;
  @provide({ context: onlineContext }) @property({ attribute: false }) online: Online | null = null;

  abstract readonly shell: Shell;
  abstract readonly dialogOpen: boolean;

  protected readonly focusController = new FocusController(this);
  readonly #shellProvider = new ContextProvider(this, { context: shellContext });
  readonly #storeProvider = new ContextProvider(this, { context: storeContext });

  constructor() {
    super();
    new StreamController(this, () => {
      const { tag, session, clock } = this.services;
      // Time is not rendered here, but a click that changes it leaves the focus here, to be passed on.
      const time$ = merge(clock.speed$, session.store$.pipe(switchMap((store) => store?.running$ ?? EMPTY)));
      return merge(session.screen$, tag.settings.changes$, tag.restyled$, time$);
    });
    // A dialog closes on Escape from the host's content in it too.
    keepKeys(this, (event) => (!isSlotted(event) || event.key === 'Escape') && routeKey(this, event));
    keepDrags(this);
    keepEdits(this);
    guardPresses(this);
  }

  /** What takes the keys and the focus, while there is a game to play here. */
  get input(): GameInput | null {
    const { store, module } = this.services.session;
    if (!store) return null;
    return module!.view.composed?.input(store, this.tag) ?? this.shell.querySelector<Scene>('.stage > *');
  }

  get focused(): HTMLElement | null {
    return [this.shell, ...this.tag.presence.others$.value].map(deepActiveElement).find(Boolean) ?? null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#shellProvider.setValue(this.shell);
    this.tabIndex = -1;
    // A page's translator replaces text nodes, after which figures would never change again.
    this.translate = false;
  }

  protected provideStore(store: Store): void {
    this.#storeProvider.setValue(store);
  }

  protected override willUpdate(): void {
    this.lang = this.tag.language.locale;
    this.setAttribute('theme', this.tag.settings.get('theme'));
  }

  protected override updated(): void {
    const { color, boxShadow } = getComputedStyle(this.querySelector(':scope > .probe')!);
    this.style.setProperty('--resolved-accent', color);
    // One bad colour voids all of the probe's shadows.
    if (boxShadow === 'none')
      void this.tag.attempt(async () => {
        const { reportBadColors } = await this.tag.download(() => import('./check-theme.ts'));
        reportBadColors(this.services, COLORS);
      });
  }

  protected renderProbe(): TemplateResult {
    return html`<i class="probe" @transitionend=${() => this.tag.restyle()}></i>`;
  }
}
