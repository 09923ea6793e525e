// `dukes-of-the-realm.lazy.js`: stands in for the main script until a visitor has a use for the game.
import boxes from './boxes.css';
import { createSheet, TAG, waitsForPress } from './dom.ts';
import { holdBack } from './hold-back.ts';
import { MainScript } from './main-script.ts';
import { Placeholder } from './placeholder.ts';

/** The elements that need the main script: the tag, the editor, and the public elements that have a box. */
const VIEWS = 'dukes-map,dukes-castle-panel,dukes-toolbar,dukes-standings,dukes-editor,dukes-of-the-realm';

function tagOf(view: Element): Element | null {
  const id = view.getAttribute('for')?.trim();
  return id ? document.getElementById(id) : view.closest(TAG);
}

function standIn(): void {
  const mainScript = new MainScript();
  const placeholders = new WeakMap<Element, Placeholder>();
  const seen = new WeakSet<Element>();
  const nearScreen = new Set<Element>();

  function fetchIfNear(): void {
    for (const view of nearScreen) {
      placeholders.get(tagOf(view)!)?.approach();
      // An editor asks once each time that it comes near, or a failed script's removal would have it ask again.
      if (view.matches('dukes-editor') && nearScreen.delete(view)) void mainScript.fetch(view);
    }
  }

  const screen = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) nearScreen[isIntersecting ? 'add' : 'delete'](target);
      fetchIfNear();
    },
    { rootMargin: '300px' },
  );

  function beforeArrival(): void {
    for (const view of document.querySelectorAll<HTMLElement>(VIEWS)) {
      // A tag that already has a shadow root belongs to another copy of this script.
      if (view.matches(TAG) && !view.shadowRoot) placeholders.set(view, new Placeholder(view, mainScript));
      placeholders.get(view)?.update();
      seen.add(view);
      screen.observe(view);
    }
    fetchIfNear();
  }

  function afterArrival(): void {
    screen.disconnect();
    for (const tag of document.querySelectorAll(TAG)) {
      const unpressed = placeholders.get(tag)?.pressed === false || !seen.has(tag);
      if (unpressed && waitsForPress(tag)) holdBack(tag);
      placeholders.delete(tag);
      seen.add(tag);
    }
  }

  const scan = (): void => (customElements.get(TAG) ? afterArrival() : beforeArrival());
  const attributeFilter = ['loading', 'poster', 'layout', 'lang', 'for', 'id'];
  new MutationObserver(scan).observe(document, { childList: true, subtree: true, attributeFilter });
  void customElements.whenDefined(TAG).then(scan);
  document.adoptedStyleSheets.push(createSheet(boxes));
  scan();
}

if (!customElements.get(TAG)) standIn();
