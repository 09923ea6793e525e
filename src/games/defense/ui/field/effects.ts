import type { Point } from '../../../../ui/canvas/camera.ts';
import { mix } from '../../../../ui/canvas/painter.ts';
import { brightTrimOr } from '../../../../ui/tint.ts';
import type { Cell } from '../../rules/commands.ts';
import type { DefenseEvent } from '../../rules/events.ts';
import { CELL } from '../../rules/kinds.ts';
import type { DefenseSnapshot } from '../../rules/view.ts';
import { RUBBLE } from './art/masonry.ts';
import { POWER_ART } from './art/powers.ts';
import { ARCANE, BLOOD, FIRE, FROST, GOLD, INK, PALE, VENOM } from './art/colors.ts';
import { circle, stampArt, scatter, type Frame } from './frame.ts';
import { SPELL_COLORS } from './shots.ts';

/** Draws an effect at a point on screen, as its `age` goes from 0 to 1. */
type EffectPainter = (frame: Frame, at: Point, age: number) => void;

/** In a thick fight, further hits and deaths go unshown once this many effects are playing. */
const MAX_EFFECTS = 60;
const DUST = mix(PALE, 90, INK);
const GOLD_TEXT = brightTrimOr(GOLD);
const HIT_COLORS = {
  archery: PALE,
  magic: ARCANE,
  catapult: DUST,
  cannon: FIRE,
  poison: VENOM,
  lightning: FROST,
  breath: FIRE,
};
const TRICK_COLORS = { ogre: DUST, lich: FROST, wyrm: FIRE };

const shockwave =
  (color: string, cells: number): EffectPainter =>
  (frame, at, age) => {
    const radius = frame.cell * cells * Math.sqrt(age);
    circle(frame, at, radius, mix(color, 16));
    circle(frame, at, radius, color, frame.cell * 0.07 * (1.1 - age));
  };

/** Particles that fly `cells` outwards, and `rise` cells up. */
const puff =
  (color: string, cells: number, size: number, rise = 0.15): EffectPainter =>
  (frame, [x, y], age) => {
    const { cell } = frame;
    for (let particle = 0; particle < 7; particle++) {
      const far = cell * cells * Math.sqrt(age) * (0.8 + scatter(particle) * 0.6);
      const up = rise * cell * age * (1 + scatter(particle, 1));
      circle(
        frame,
        [x + Math.cos(particle * 0.9) * far, y + Math.sin(particle * 0.9) * far * 0.7 - up],
        cell * size * (1.2 - age),
        color,
      );
    }
  };

const floatingText =
  (text: string, color: string, least = 12): EffectPainter =>
  ({ ctx, cell, painter, projection }, [x, y], age) => {
    const size = Math.max(least, cell * 0.32);
    const { width } = projection.camera;
    Object.assign(ctx, {
      font: `bold ${size}px ${painter.font}`,
      textAlign: 'center',
      fillStyle: painter.color(color),
      strokeStyle: painter.color(INK),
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

const redBorder: EffectPainter = ({ ctx, projection, cell }) => {
  ctx.strokeStyle = '#d3281f30';
  for (const cells of [0.25, 0.5, 0.8]) {
    ctx.lineWidth = cell * cells;
    ctx.strokeRect(0, 0, projection.camera.width, projection.camera.height);
  }
};

const middle = ({ x, y }: Cell): Cell => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });

/** What events leave on the field for a moment. Effects run in real time, so they play out during a pause. */
export class Effects {
  #active: { where: Cell; start: number; duration: number; draw: EffectPainter }[] = [];
  /** Where buildings fell, until the next wave. */
  #ruins: Cell[] = [];

  get playing(): boolean {
    return this.#active.length > 0;
  }

  add(event: DefenseEvent, snapshot: DefenseSnapshot, number: (value: number) => string): void {
    if (event.type === 'wave') this.#ruins = [];
    const where = 'x' in event ? event : middle(snapshot.castle);
    const cells = 'radius' in event ? event.radius / CELL : 0;
    const play = (duration: number, ...all: EffectPainter[]) =>
      all.forEach((draw) => this.#play(where, duration, draw));
    const crowded = this.#active.length > MAX_EFFECTS;
    switch (event.type) {
      case 'hit':
        if (crowded) return;
        if (cells)
          return play(
            420,
            shockwave(HIT_COLORS[event.kind], cells),
            puff(`${HIT_COLORS[event.kind]}bb`, cells * 0.8, 0.15, 0.3),
            puff('#ffe98a', cells * 0.4, 0.08, 0.5),
          );
        return play(220, puff(HIT_COLORS[event.kind], 0.28, 0.05, 0.4));
      case 'slain':
        if (crowded) return;
        play(450, puff('#f4ead899', 0.32, 0.17, 0.3));
        return event.gold ? play(900, floatingText(`+${number(event.gold)}`, GOLD_TEXT)) : undefined;
      case 'fell':
        return play(800, puff(PALE, 0.2, 0.1, 0.8));
      case 'raised':
        return play(800, shockwave(VENOM, 0.5), puff(VENOM, 0.25, 0.08, 0.9));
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
        return play(800, shockwave(GOLD, 0.7), puff(GOLD, 0.4, 0.07, 1));
      case 'boss':
        return play(1500, shockwave(BLOOD, 5), shockwave(INK, 3), puff('#2c223388', 1.6, 0.4));
      case 'trick':
        return play(
          800,
          shockwave(TRICK_COLORS[event.kind], cells || 1.5),
          puff(TRICK_COLORS[event.kind], cells || 1.5, 0.16),
        );
      case 'cast':
        return play(
          900,
          shockwave(SPELL_COLORS[event.power], cells || 1),
          puff(SPELL_COLORS[event.power], cells || 1, 0.12, 1),
          (frame, [x, y], age) =>
            stampArt(frame, `sign${event.power}`, 1, [x, y - age * frame.cell], () => POWER_ART[event.power]),
        );
      case 'breach':
        if (this.#active.every(({ draw }) => draw !== redBorder))
          play(600, redBorder, shockwave(BLOOD, 1.2), floatingText(number(-event.damage), '#ff9d8c', 15));
        return;
      case 'harvest':
        if (event.seat !== snapshot.seat) return;
        for (const building of snapshot.buildings) {
          if (building.kind === 'farm' || building.kind === 'mine')
            this.#play(middle(building), 1100, puff(GOLD, 0.3, 0.08, 1));
        }
        return play(1600, floatingText(`+${number(event.gold)}`, GOLD_TEXT, 18));
    }
  }

  paintRuins(frame: Frame): void {
    for (const ruin of this.#ruins)
      stampArt(frame, 'rubble', 2, frame.projection.pointOf(ruin), () => RUBBLE);
  }

  /** With reduced motion, effects fade where they are. */
  paint(frame: Frame, reducedMotion: boolean): void {
    const now = performance.now();
    this.#active = this.#active.filter(({ start, duration }) => now < start + duration);
    for (const { where, start, duration, draw } of this.#active) {
      const age = (now - start) / duration;
      frame.ctx.globalAlpha = Math.min(1, 2.5 * (1 - age));
      draw(frame, frame.projection.pointOf(where), reducedMotion ? 0.6 : age);
    }
    frame.ctx.globalAlpha = 1;
  }

  #play(where: Cell, duration: number, draw: EffectPainter): void {
    this.#active.push({ where, start: performance.now(), duration, draw });
  }
}
