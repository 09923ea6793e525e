import { clamp, type Point } from './camera.ts';
import { createContext2D, type Context2D } from './layer.ts';

/** What painting needs from the page: its colours, font and density, and small pictures made with them. */
export class Painter {
  readonly #colors = new Map<string, string>();
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  readonly #probe = document.createElement('i');
  /** Device pixels to a CSS pixel, the page's zoom and transforms included. */
  readonly density: number;
  readonly font: string;

  /** Make a new one when the theme or the size changes. */
  constructor(readonly view: HTMLElement) {
    const stretch = view.getBoundingClientRect().width / view.offsetWidth;
    this.density = clamp(devicePixelRatio * (stretch > 1.02 ? stretch : 1), 1, 4);
    this.font = getComputedStyle(view).fontFamily;
  }

  /** Resolves any CSS colour, with `var()` and `light-dark()`, to one that a canvas takes. */
  color(css: string): string {
    let color = this.#colors.get(css);
    if (!color) {
      const probe = this.view.appendChild(this.#probe);
      // With a box of its own, it would have the view laid out again for each colour.
      probe.style.cssText = `display: none; forced-color-adjust: none; color: ${css}`;
      this.#colors.set(css, (color = getComputedStyle(probe).color));
      probe.remove();
    }
    return color;
  }

  /** A square picture of `size` CSS pixels, drawn once for each name, from -100 to 100 on both axes. */
  sprite(name: string, size: number, draw: (ctx: Context2D) => void): HTMLCanvasElement {
    const side = Math.ceil(size * this.density);
    let sprite = this.#sprites.get(name);
    if (sprite?.width !== side) {
      const ctx = createContext2D();
      this.#sprites.set(name, (sprite = ctx.canvas));
      sprite.width = sprite.height = side;
      ctx.setTransform(side / 200, 0, 0, side / 200, side / 2, side / 2);
      ctx.lineJoin = ctx.lineCap = 'round';
      draw(ctx);
    }
    return sprite;
  }

  /** Centres a sprite on a point, on whole device pixels: that is both sharp and quick. */
  stamp(ctx: Context2D, sprite: HTMLCanvasElement, [x, y]: Point): void {
    const { density } = this;
    const side = sprite.width;
    const snap = (middle: number) => Math.round(middle * density - side / 2) / density;
    ctx.drawImage(sprite, snap(x), snap(y), side / density, side / density);
  }

  /** Fills a shape, if given a fill, then outlines it, if given a line. Colours are CSS. */
  shape(ctx: Context2D, outline: string | Path2D, fill?: string, line?: string, width = ctx.lineWidth): void {
    const path = typeof outline === 'string' ? new Path2D(outline) : outline;
    if (fill) {
      ctx.fillStyle = this.color(fill);
      ctx.fill(path);
    }
    if (line) {
      ctx.strokeStyle = this.color(line);
      ctx.lineWidth = width;
      ctx.stroke(path);
    }
  }
}

/** `percent` of one CSS colour in another, or in nothing. */
export const mix = (color: string, percent: number, base = '#0000'): string =>
  `color-mix(in srgb, ${color} ${percent}%, ${base})`;

export function trace(points: Point[], path = new Path2D()): Path2D {
  points.forEach(([x, y], index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}
