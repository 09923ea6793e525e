/** A refusal, shown just above the button that was pressed until it fades or the next order succeeds. */
export class Remark {
  readonly note = document.createElement('p');
  readonly #scene: HTMLElement;
  #button: HTMLElement | null = null;

  constructor(scene: HTMLElement) {
    this.#scene = scene;
    // Screen readers hear of refusals from the shell's log.
    Object.assign(this.note, { className: 'remark', ariaHidden: 'true', hidden: true });
    this.note.onanimationend = () => this.show('');
    scene.addEventListener(
      'click',
      ({ target }) => (this.#button = (target as Element).closest('.dock button')),
      true,
    );
  }

  followKey(key: string): void {
    this.#button = this.#scene.querySelector(`.dock [aria-keyshortcuts="${key}" i]`);
  }

  show(text: string): void {
    const { note } = this;
    note.hidden = !text;
    note.textContent = text;
    if (!text) return;
    const dock = this.#scene.querySelector<HTMLElement>('.dock')!;
    const top = dock.offsetTop + (this.#button?.offsetTop ?? 0);
    note.style.cssText = `top: ${Math.max(44, top)}px; left: ${dock.offsetLeft}px`;
    for (const timer of note.getAnimations()) timer.currentTime = 0;
  }
}
