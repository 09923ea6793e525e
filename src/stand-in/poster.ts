import FAILED from 'translations:error.download-failed';
import RETRY from 'translations:notice.retry';
import NAME from 'translations:title.name';
import PLAY from 'translations:title.play';
import { create, keyword } from './dom.ts';
import { drawLandscape } from './landscape.ts';
import type { Status } from './placeholder.ts';

/** What a tag shows until its game arrives: the site's picture or a drawn one, and Play. */
export class Poster {
  readonly frame = create('div', { className: 'frame' });
  readonly #tag: Element;
  readonly #poster = create('div', { className: 'poster' });
  readonly #image = create('img', { alt: '', loading: 'lazy', hidden: true });
  readonly #name = create('slot', { name: 'logo' });
  readonly #fault = create('p', { role: 'alert' });
  readonly #button = create('button');
  #url?: string;

  constructor(tag: Element, onPress: () => void) {
    this.#tag = tag;
    this.#button.onclick = onPress;
    this.#image.onerror = () => (this.#image.hidden = true);
    this.#poster.append(this.#image, drawLandscape(), this.#name, this.#fault, this.#button);
    this.frame.append(this.#poster);
  }

  update(status: Status): void {
    const tag = this.#tag;
    const asked = keyword(tag.closest('[lang]') ?? tag, 'lang')?.split(/[-_]/)[0] ?? '';
    const language = Object.hasOwn(PLAY, asked) ? asked : 'en';
    this.frame.lang = language;
    this.frame.dataset.status = status;
    setText(this.#name, NAME[language]);
    setText(this.#fault, status === 'failed' ? FAILED[language] : '');
    setText(this.#button, (status === 'failed' ? RETRY : PLAY)[language]);

    const url = tag.getAttribute('poster')?.trim();
    if (url === this.#url) return;
    this.#url = url;
    this.#image.hidden = !url;
    if (url) this.#image.src = url;
  }
}

/** Writing the same text again would have a screen reader repeat it. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
