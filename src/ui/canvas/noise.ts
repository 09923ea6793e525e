/** Scenery's randomness, from 0 to 1. It is read by place, so only what is in view need be worked out. */
export class Noise {
  #seed = 0;

  constructor(seed: string) {
    for (const letter of seed) this.#seed = (Math.imul(this.#seed, 131) + letter.codePointAt(0)!) | 0;
  }

  /** Unrelated from one whole-numbered place to the next. */
  at(x: number, y: number, salt = 0): number {
    let hash = this.#seed ^ Math.imul(x, 374761393) ^ Math.imul(y, 668265263) ^ Math.imul(salt, 1597334677);
    hash = Math.imul(hash ^ (hash >>> 15), 1274126177);
    hash = Math.imul(hash ^ (hash >>> 13), 1911520717);
    return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
  }

  /** Rolls gently, with about one hill to a unit. */
  smooth(x: number, y: number, salt = 0): number {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const ease = (from: number, to: number, t: number) => from + (to - from) * t * t * (3 - 2 * t);
    const row = (at: number) => ease(this.at(left, at, salt), this.at(left + 1, at, salt), x - left);
    return ease(row(top), row(top + 1), y - top);
  }

  /** Rolls, with finer bumps on top. */
  rough(x: number, y: number, salt = 0): number {
    const octave = (pitch: number) => this.smooth(x * pitch, y * pitch, salt) / pitch;
    return (octave(1) + octave(2.3) + octave(5.9)) / 1.61;
  }
}
