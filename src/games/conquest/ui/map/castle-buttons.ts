import { prizesOf } from '../../rules/prizes.ts';
import { total } from '../../rules/troops.ts';
import { titleOf } from '../characters.ts';
import { lordOf } from '../queries.ts';
import type { Marks } from './castles.ts';
import { castleWidth, SPACING, type MapFrame } from './frame.ts';

/** A little wider than its castle, but never so wide that one covers another. */
export const buttonSize = (frame: MapFrame): number =>
  Math.min(castleWidth(frame) * 1.2, frame.camera.scale * SPACING);

/**
 * A real button over each castle. There may be a thousand, so Lit does not render them:
 * each is touched only when it changes.
 */
export class CastleButtons {
  /** Lies exactly over the grid, so that a pan moves one element. */
  readonly board = document.createElement('div');
  readonly #buttons: HTMLButtonElement[] = [];
  /** For each button, a summary of what its label was written from. */
  readonly #labelKeys: string[] = [];
  #turned?: boolean;
  #tabStop?: HTMLButtonElement;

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

  place(frame: MapFrame): void {
    const { camera, sites } = frame;
    const { left, top, turned } = camera;
    const [across, down] = camera.extent;
    const size = buttonSize(frame);
    this.board.style.cssText = `translate: ${left}px ${top}px; width: ${across}px; height: ${down}px; --size: ${size}px`;
    if (turned === this.#turned) return;
    this.#turned = turned;
    this.#buttons.forEach((button, id) => {
      const [x, y] = camera.toScreen(sites[id]);
      button.style.cssText = `left: ${((x - left) / across) * 100}%; top: ${((y - top) / down) * 100}%`;
    });
  }

  /** While time runs, the castle in focus keeps its figures: a screen reader would read out each change. */
  label({ snapshot, tag }: MapFrame, { group, threats, youLabel }: Marks, running: boolean): void {
    // This string stands for the language, so that a change of language labels every button again.
    const language = tag.t('map.castle.other');
    const frozen = running && this.board.querySelector(':focus');
    for (const castle of snapshot.castles) {
      const { id, name, level, owner, troops } = castle;
      const count = total(troops);
      const button = this.#buttons[id];
      const grouped = group.includes(id);
      const labelKey = [
        owner,
        language,
        grouped,
        button === frozen || [level, count, threats.has(id)],
      ].join();
      if (labelKey === this.#labelKeys[id]) continue;
      this.#labelKeys[id] = labelKey;
      const yours = !!youLabel && owner === snapshot.seat;
      const held = yours ? 'map.yours' : 'map.rival';
      const lord = owner === null ? lordOf(snapshot, castle) : titleOf(snapshot.dukes[owner], tag);
      const duke = tag.t(owner !== null ? held : lord ? 'map.neutral' : 'bar.neutral', { duke: lord });
      const warning = youLabel && threats.has(id) ? `. ${tag.t('panel.attacked')}` : '';
      button.ariaLabel = tag.t('map.castle', { name, duke, level, count }) + warning;
      button.ariaPressed = grouped ? 'true' : null;
      button.classList.toggle('yours', yours);
      button.classList.toggle('prize', prizesOf(snapshot.goal).includes(id));
    }
  }

  /** Makes one castle the map's single stop for the Tab key. */
  setTabStop(id: number): void {
    const button = this.#buttons[id];
    if (button === this.#tabStop) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    button.tabIndex = 0;
    this.#tabStop = button;
  }
}
