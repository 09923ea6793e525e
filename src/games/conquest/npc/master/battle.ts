import type { Numbers, TroopNumbers } from '../../rules/types.ts';

/** Past this many waves of one column, the rest are taken to fall in their first round. */
const EXACT_WAVES = 40;

/** A garrison as the health that each kind of troop has left, which is quicker to fight than troops and wounds. */
export class Garrison {
  constructor(
    public spearman: number,
    public knight: number,
    public catapult: number,
  ) {}

  get health(): number {
    return this.spearman + this.knight + this.catapult;
  }

  /** The gold that it would cost. */
  price({ troops: { spearman, knight, catapult } }: Numbers): number {
    return (
      (this.spearman * spearman.cost) / spearman.health +
      (this.knight * knight.cost) / knight.health +
      (this.catapult * catapult.cost) / catapult.health
    );
  }

  add({ troops }: Numbers, kind: TroopNumbers, count: number): void {
    if (kind === troops.spearman) this.spearman += count * kind.health;
    else if (kind === troops.knight) this.knight += count * kind.health;
    else this.catapult += count * kind.health;
  }

  /**
   * Fights a column of one kind, a door's width at a time as the rules do, and returns how many of it live.
   * Waves that would each fall in their first round are fought together, so a huge battle takes few steps.
   */
  fight(numbers: Numbers, level: number, kind: TroopNumbers, count: number): number {
    let left = count;
    for (let steps = 0; left > 0 && this.health > 0; steps++) {
      const size = Math.min(left, numbers.doorRate);
      const blow = this.blowFrom(numbers, level, kind, size);
      if (!blow) return 0;
      if (steps > EXACT_WAVES || this.damage(numbers) >= 2 * size * kind.health) {
        const front = this.spearman || this.knight || this.catapult;
        const waves = Math.max(1, Math.floor(Math.min(left / size, front / 2 / blow)));
        this.suffer(waves * blow);
        left -= waves * size;
      } else left -= size - this.fightWave(numbers, level, kind, size);
    }
    return left;
  }

  private fightWave(numbers: Numbers, level: number, kind: TroopNumbers, size: number): number {
    let health = size * kind.health;
    while (health > 0 && this.health > 0) {
      const blow = this.blowFrom(numbers, level, kind, Math.ceil(health / kind.health));
      health -= this.damage(numbers);
      this.suffer(blow);
    }
    return Math.max(0, Math.ceil(health / kind.health));
  }

  private blowFrom(
    { troops, walls, pikes }: Numbers,
    level: number,
    kind: TroopNumbers,
    count: number,
  ): number {
    if (kind === troops.catapult) return count * kind.damage;
    const charge = kind === troops.knight && this.spearman ? 100 - pikes : 100;
    return Math.floor((charge * count * kind.damage) / (100 + walls * level));
  }

  private damage({ troops: { spearman, knight, catapult } }: Numbers): number {
    return (
      Math.ceil(this.spearman / spearman.health) * spearman.damage +
      Math.ceil(this.knight / knight.health) * knight.damage +
      Math.ceil(this.catapult / catapult.health) * catapult.damage
    );
  }

  private suffer(damage: number): void {
    const pastSpearmen = Math.max(0, damage - this.spearman);
    const pastKnights = Math.max(0, pastSpearmen - this.knight);
    this.spearman = Math.max(0, this.spearman - damage);
    this.knight = Math.max(0, this.knight - pastSpearmen);
    this.catapult = Math.max(0, this.catapult - pastKnights);
  }
}
