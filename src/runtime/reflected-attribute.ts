/** In the marker, it says that the site gave no such attribute. */
const ABSENT = 'absent';

/**
 * An attribute that the site gives and the tag also writes, as the player changes game or pauses. Pages copy
 * elements, and morph them back to what the server sent. So the site's value is kept in a second attribute, the
 * marker: a copy carries it along, a morph removes it, and a script that means to change the game leaves it alone.
 */
export class ReflectedAttribute {
  readonly #element: Element;
  readonly #name: string;
  readonly #marker: string;
  #written?: { value: string | null; siteValue: string | null };

  constructor(element: Element, name: string) {
    this.#element = element;
    this.#name = name;
    this.#marker = `data-site-${name}`;
  }

  /** What the attribute would be if the tag had never written it. */
  get siteValue(): string | null {
    const value = this.#element.getAttribute(this.#name);
    return this.#written?.value === value ? this.#written.siteValue : value;
  }

  write(value: string | null, siteValue = this.siteValue): void {
    this.#written = value === siteValue ? undefined : { value, siteValue };
    this.#set(this.#marker, this.#written ? (siteValue ?? ABSENT) : null);
    this.#set(this.#name, value);
  }

  /** Call it once the page has done changing attributes. It takes back what a morph did, and nothing else. */
  reconcile(): void {
    const value = this.#element.getAttribute(this.#name);
    const marker = this.#element.getAttribute(this.#marker);
    const written = this.#written;
    if (!written) {
      if (marker !== null) this.write(value, marker === ABSENT ? null : marker);
    } else if (marker === null && value === written.siteValue) {
      this.write(written.value, value);
    } else if (marker === null || value !== written.value) {
      this.write(value, value);
    }
  }

  #set(name: string, value: string | null): void {
    if (value === null) this.#element.removeAttribute(name);
    else this.#element.setAttribute(name, value);
  }
}
