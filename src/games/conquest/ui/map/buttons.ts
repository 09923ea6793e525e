import { strength, type Marks } from './castles.ts';
import { castleWidth, SPACING, type Sheet } from './sheet.ts';

/** A real button over each castle. There may be a thousand, so each is touched only when it has changed. */
export class CastleButtons {
  /** Lies exactly over the grid, so that a pan moves one element. */
  readonly board = document.createElement('div');
  readonly #buttons: HTMLButtonElement[] = [];
  #facts: string[] = [];
  #turned?: boolean;
  #stop?: HTMLButtonElement;

  constructor(count: number) {
    this.board.className = 'board';
    for (let id = 0; id < count; id++) {
      const button = this.board.appendChild(document.createElement('button'));
      Object.assign(button.dataset, { piece: '', castle: id });
      button.tabIndex = -1;
      this.#buttons.push(button);
    }
  }

  focus(id: number): void {
    this.#buttons[id]?.focus({ preventScroll: true });
  }

  place(sheet: Sheet): void {
    const { camera, geography } = sheet;
    const { left, top, scale, turned } = camera;
    const [across, down] = camera.extent;
    // Never so large that one covers another.
    const size = Math.min(castleWidth(sheet) * 1.2, scale * SPACING);
    this.board.style.cssText = `translate: ${left}px ${top}px; width: ${across}px; height: ${down}px; --size: ${size}px`;
    if (turned === this.#turned) return;
    this.#turned = turned;
    this.#buttons.forEach((button, id) => {
      const [x, y] = camera.toScreen(geography.sites[id]);
      button.style.cssText = `left: ${((x - left) / across) * 100}%; top: ${((y - top) / down) * 100}%`;
    });
  }

  /** While time runs, the castle in focus keeps its figures: a screen reader would read out each change. */
  label({ snapshot, tag }: Sheet, { group, dangers, you }: Marks, running: boolean): void {
    const language = tag.t('map.castle.other');
    const steady = running && this.board.querySelector(':focus');
    for (const castle of snapshot.castles) {
      const { id, name, dukeName, level, owner } = castle;
      const count = strength(castle);
      const button = this.#buttons[id];
      const grouped = group.includes(id);
      const facts = [owner, language, grouped, button === steady || [level, count, dangers.has(id)]].join();
      if (facts === this.#facts[id]) continue;
      this.#facts[id] = facts;
      const yours = you && owner === snapshot.seat;
      const duke = tag.t(owner === null ? 'map.neutral' : yours ? 'map.yours' : 'map.rival', {
        duke: dukeName,
      });
      const warning = you && dangers.has(id) ? `. ${tag.t('panel.attacked')}` : '';
      button.ariaLabel = tag.t('map.castle', { name, duke, level, count }) + warning;
      button.ariaPressed = grouped ? 'true' : null;
      button.className = yours ? 'yours' : '';
    }
  }

  /** Makes one castle the map's single stop for the Tab key. */
  rove(id: number): void {
    const button = this.#buttons[id];
    if (button === this.#stop) return;
    if (this.#stop) this.#stop.tabIndex = -1;
    button.tabIndex = 0;
    this.#stop = button;
  }
}
