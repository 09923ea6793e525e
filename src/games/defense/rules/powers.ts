import { postOf } from './army.ts';
import type { Cell } from './commands.ts';
import type { Front } from './front.ts';
import { middle, placeOf } from './ground.ts';
import { PULSE, type Power } from './kinds.ts';
import { castersOf, heroGain, periodOf, raised } from './stats.ts';
import { hurt } from './wounds.ts';

export function cast(front: Front, seat: number, power: Power, cell: Cell) {
  const { numbers, kingdoms, turn } = front.state;
  const kingdom = kingdoms[seat];
  const { bonus, experience } = kingdom;
  const { radius, lasts, force } = numbers.powers[power];
  const point = middle(cell);
  kingdom.cooldowns[power] = periodOf(numbers, bonus, power);
  front.emit({ type: 'cast', power, seat, radius, ...point });
  if (power === 'teleport') {
    kingdom.rally = placeOf(cell);
    kingdom.army.forEach((fighter, rank) =>
      Object.assign(fighter, postOf(front, point, rank), { dx: 0, dy: 0 }),
    );
    return;
  }
  const skill = Math.max(...castersOf(kingdom, power).map(({ kind }) => heroGain(numbers, experience[kind])));
  const spell = {
    power,
    ...point,
    radius,
    until: turn + lasts,
    force: raised(force, skill + bonus.powerDamage),
  };
  front.field.spells.push(spell);
}

export function workSpells(front: Front) {
  const { field, state } = front;
  for (const spell of field.spells) {
    const { power, radius, force } = spell;
    // Counted back from its end, so that the first pulse comes at once.
    if ((spell.until - state.turn + 1) % PULSE) continue;
    if (power === 'heal') {
      for (const friend of front.defenders(spell, radius))
        friend.hp = Math.min(friend.maxHp, friend.hp + force);
    } else {
      for (const enemy of front.near(spell, radius, true))
        hurt(front, enemy, force, power === 'arrows' ? 'arrow' : 'pure', 'power');
    }
  }
  field.spells = field.spells.filter(({ until }) => until > state.turn);
}
