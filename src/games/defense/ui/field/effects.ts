import type { Point } from '../../../../ui/canvas/camera.ts';
import type { Cell } from '../../rules/commands.ts';
import type { DefenseEvent } from '../../rules/events.ts';
import { CELL } from '../../rules/kinds.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';
import { RUBBLE } from './art/masonry.ts';
import { POWER_ART } from './art/powers.ts';
import { ARCANE, BLOOD, FIRE, FROST, GILT, INK, PALE, VENOM } from './art/strokes.ts';
import { circle, place, scatter, type Sheet } from './sheet.ts';
import { SPELL_COLORS } from './shots.ts';

/** Draws a passing thing at a point on screen, as its `age` goes from 0 to 1. */
type Flourish = (sheet: Sheet, at: Point, age: number) => void;

/** In a thick fight, further hits and deaths go unshown once this many effects are playing. */
const BUSY = 60;
const DUST = '#e8d6b0';
const HITS = {
  archery: PALE,
  magic: ARCANE,
  catapult: DUST,
  cannon: FIRE,
  poison: VENOM,
  lightning: FROST,
  breath: FIRE,
};
const TRICKS = { ogre: DUST, lich: FROST, wyrm: FIRE };

const shock =
  (color: string, cells: number): Flourish =>
  (sheet, at, age) => {
    const radius = sheet.cell * cells * Math.sqrt(age);
    circle(sheet, at, radius, `${color}28`);
    circle(sheet, at, radius, color, sheet.cell * 0.07 * (1.1 - age));
  };

/** Motes that fly `cells` outwards, and `rise` cells up. */
const puff =
  (color: string, cells: number, size: number, rise = 0.15): Flourish =>
  (sheet, [x, y], age) => {
    const { cell } = sheet;
    for (let mote = 0; mote < 7; mote++) {
      const far = cell * cells * Math.sqrt(age) * (0.8 + scatter(mote) * 0.6);
      const up = rise * cell * age * (1 + scatter(mote, 1));
      circle(
        sheet,
        [x + Math.cos(mote * 0.9) * far, y + Math.sin(mote * 0.9) * far * 0.7 - up],
        cell * size * (1.2 - age),
        color,
      );
    }
  };

const words =
  (text: string, color: string, least = 12): Flourish =>
  ({ ctx, cell, painter, lens }, [x, y], age) => {
    const size = Math.max(least, cell * 0.32);
    const { width } = lens.camera;
    Object.assign(ctx, {
      font: `bold ${size}px ${painter.font}`,
      textAlign: 'center',
      fillStyle: color,
      strokeStyle: INK,
      lineWidth: size / 4.5,
    });
    const half = Math.min(ctx.measureText(text).width + 8, width) / 2;
    const at: Point = [
      Math.max(half, Math.min(width - half, x)),
      Math.max(size, y - cell * (0.4 + age * 0.5)),
    ];
    ctx.strokeText(text, ...at, width - 8);
    ctx.fillText(text, ...at, width - 8);
  };

const alarm: Flourish = ({ ctx, lens, cell }) => {
  ctx.strokeStyle = '#d3281f30';
  for (const cells of [0.25, 0.5, 0.8]) {
    ctx.lineWidth = cell * cells;
    ctx.strokeRect(0, 0, lens.camera.width, lens.camera.height);
  }
};

const middle = ({ x, y }: Cell): Cell => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });

/** What events leave on the field for a moment. It runs on the wall's clock, so it plays out during a pause. */
export class Effects {
  #playing: { where: Cell; start: number; life: number; draw: Flourish }[] = [];
  /** Where buildings fell, until the next wave. */
  #ruins: Cell[] = [];

  get busy(): boolean {
    return this.#playing.length > 0;
  }

  hear(event: DefenseEvent, snapshot: DefenseSnapshot, number: (value: number) => string): void {
    if (event.type === 'wave') this.#ruins = [];
    const where = 'x' in event ? event : middle(snapshot.castle);
    const cells = 'radius' in event ? event.radius / CELL : 0;
    const play = (life: number, ...all: Flourish[]) => all.forEach((draw) => this.#play(where, life, draw));
    const crowded = this.#playing.length > BUSY;
    switch (event.type) {
      case 'hit':
        if (crowded) return;
        if (cells)
          return play(
            420,
            shock(HITS[event.kind], cells),
            puff(`${HITS[event.kind]}bb`, cells * 0.8, 0.15, 0.3),
            puff('#ffe98a', cells * 0.4, 0.08, 0.5),
          );
        return play(220, puff(HITS[event.kind], 0.28, 0.05, 0.4));
      case 'slain':
        if (crowded) return;
        play(450, puff('#f4ead899', 0.32, 0.17, 0.3));
        return event.gold ? play(900, words(`+${number(event.gold)}`, GILT)) : undefined;
      case 'fell':
        return play(800, puff(PALE, 0.2, 0.1, 0.8));
      case 'raised':
        return play(800, shock(VENOM, 0.5), puff(VENOM, 0.25, 0.08, 0.9));
      case 'razed':
        this.#ruins.push(event);
        return play(900, puff('#6d6258bb', 0.7, 0.24, 0.5), puff(FIRE, 0.5, 0.08));
      case 'built':
      case 'sold':
      case 'recruited':
        return play(550, puff(DUST, 0.6, 0.16));
      case 'upgraded':
      case 'repaired':
      case 'levelled':
        return play(800, shock(GILT, 0.7), puff(GILT, 0.4, 0.07, 1));
      case 'boss':
        return play(1500, shock(BLOOD, 5), shock(INK, 3), puff('#2c223388', 1.6, 0.4));
      case 'trick':
        return play(
          800,
          shock(TRICKS[event.kind], cells || 1.5),
          puff(TRICKS[event.kind], cells || 1.5, 0.16),
        );
      case 'cast':
        return play(
          900,
          shock(SPELL_COLORS[event.power], cells || 1),
          puff(SPELL_COLORS[event.power], cells || 1, 0.12, 1),
          (sheet, [x, y], age) =>
            place(sheet, `sign${event.power}`, 1, [x, y - age * sheet.cell], () => POWER_ART[event.power]),
        );
      case 'breach':
        if (this.#playing.every(({ draw }) => draw !== alarm))
          play(600, alarm, shock(BLOOD, 1.2), words(number(-event.damage), '#ff9d8c', 15));
        return;
      case 'harvest':
        if (event.seat !== snapshot.seat) return;
        for (const building of snapshot.buildings) {
          if (building.kind === 'farm' || building.kind === 'mine')
            this.#play(middle(building), 1100, puff(GILT, 0.3, 0.08, 1));
        }
        return play(1600, words(`+${number(event.gold)}`, GILT, 18));
    }
  }

  paintRuins(sheet: Sheet): void {
    for (const ruin of this.#ruins) place(sheet, 'rubble', 2, sheet.lens.spotOf(ruin), () => RUBBLE);
  }

  /** When `calm`, things fade where they are. */
  paint(sheet: Sheet, calm: boolean): void {
    const now = performance.now();
    this.#playing = this.#playing.filter(({ start, life }) => now < start + life);
    for (const { where, start, life, draw } of this.#playing) {
      const age = (now - start) / life;
      sheet.ctx.globalAlpha = Math.min(1, 2.5 * (1 - age));
      draw(sheet, sheet.lens.spotOf(where), calm ? 0.6 : age);
    }
    sheet.ctx.globalAlpha = 1;
  }

  #play(where: Cell, life: number, draw: Flourish): void {
    this.#playing.push({ where, start: performance.now(), life, draw });
  }
}
