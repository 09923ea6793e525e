import { apart, type Point } from '../../../../ui/canvas/camera.ts';
import type { ConquestSnapshot } from '../../rules/types.ts';
import type { MapFrame } from './frame.ts';
import { Geography } from './geography.ts';

/** What the holdings and the terrain are painted from. */
export interface IslandFrame extends MapFrame {
  geography: Island;
}

/** The provinces with their coast and rivers. */
export class Island extends Geography {
  readonly coast: Point[];
  /** Each runs from its lake to the sea. */
  readonly rivers: Point[][];

  constructor(snapshot: ConquestSnapshot) {
    super(snapshot);
    this.coast = Array.from({ length: 600 }, (_, step) => this.#shore((step * Math.PI) / 300));
    this.rivers = [0, 1, 2].map((river) => this.#river(river));
  }

  /** How far a place is from the sea, roughly; negative at sea. No castle stands in the water. */
  inland([x, y]: Point): number {
    const { span, noise } = this;
    const [width, height] = this.size;
    const round = 14;
    const across = Math.abs(x - width / 2) - width / 2 + round;
    const down = Math.abs(y - height / 2) - height / 2 + round;
    const outside = Math.hypot(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0);
    // Capes reach out by the realm's size, but bays bite in by a few cells only.
    const cape = noise.rough(x / span, y / span, 1) * span * 0.7;
    const depth = round - outside + cape - Math.min(span * 0.45, 13);
    if (depth > 12 || depth < -24) return depth;
    // A castle near the sea stands on a headland.
    const headland = 12 + noise.rough(x / 6, y / 6) * 4;
    return Math.max(depth, Math.min(12, headland - this.clearance([x, y])));
  }

  /** The distance to the nearest castle. */
  clearance([x, y]: Point): number {
    let least = Infinity;
    for (const site of this.sites) least = Math.min(least, (site[0] - x) ** 2 + (site[1] - y) ** 2);
    return Math.sqrt(least);
  }

  #shore(angle: number): Point {
    const [width, height] = this.size;
    const at = (out: number): Point => [
      width * (0.5 + out * Math.cos(angle)),
      height * (0.5 + out * Math.sin(angle)),
    ];
    // Starts in the open sea, and steps towards the land by less and less.
    let out = 0.8;
    for (let tries = 0; tries < 14; tries++) out += this.inland(at(out)) / apart(at(0), at(1.4));
    return at(out);
  }

  #river(river: number): Point[] {
    const { noise, span } = this;
    const [width, height] = this.size;
    const course = river * 2.1 + noise.at(0, 0, 2) * 6;
    const roomiest = (places: Point[], enough: number) => {
      const room = places.map((place) => Math.min(enough, this.clearance(place)));
      return places[room.indexOf(Math.max(...room))];
    };
    const springs = Array.from({ length: 9 }, (_, trial): Point => [
      width * (0.4 + Math.cos(course) * 0.17 + noise.at(river, trial, 3) * 0.2),
      height * (0.4 + Math.sin(course) * 0.17 + noise.at(river, trial, 4) * 0.2),
    ]);
    const points = [roomiest(springs, span)];
    let heading = course;
    for (let step = 0; step < 200 && this.inland(points[step]) > -span / 4; step++) {
      const [x, y] = points[step];
      heading += (course + (noise.smooth(step / 5, river, 5) - 0.5) * 3.4 - heading) / 3;
      const ahead = (turn: number, length: number): Point => [
        x + Math.cos(heading + turn) * length,
        y + Math.sin(heading + turn) * length,
      ];
      const turns = [0, 0.45, -0.45];
      const looks = turns.map((turn) => ahead(turn, 5));
      heading += turns[looks.indexOf(roomiest(looks, 10))];
      points.push(ahead(0, span / 18));
    }
    return points;
  }
}
