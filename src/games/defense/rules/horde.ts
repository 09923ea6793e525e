import type { Front } from './front.ts';
import { cellAt, distance, indexAt, indexOf, middle, placeOf, stride } from './ground.ts';
import { BOSSES, CELL, isOneOf, PULSE } from './kinds.ts';
import { settleQuest } from './quests.ts';
import type { Breed } from './statistics.ts';
import { share } from './stats.ts';
import { breathe, TRICKS } from './tricks.ts';
import type { Enemy } from './types.ts';
import { batter, hurt, mightOf, wound } from './wounds.ts';

/** How near a building's middle an enemy stands to batter it. */
const ARM = 0.72;

/** Fixed for a turn, so that the flows are worked out once at most, however many walls crack in it. */
type Orders = Pick<Front, 'invasion' | 'raids'> & { furious: boolean };

function suffer(front: Front, enemy: Enemy, { regen }: Breed) {
  if (front.state.turn % PULSE === 0) {
    if (enemy.burn) hurt(front, enemy, enemy.heat, 'pure', 'tower');
    if (enemy.poison) hurt(front, enemy, enemy.venom, 'pure', 'tower');
    else if (enemy.hp) enemy.hp = Math.min(enemy.maxHp, enemy.hp + share(regen, enemy.strength));
  }
  if (enemy.burn) enemy.burn--;
  if (enemy.poison) enemy.poison--;
  if (enemy.slow) enemy.slow--;
  if (enemy.reload) enemy.reload--;
}

function playTrick(front: Front, enemy: Enemy, breed: Breed) {
  const { kind } = enemy;
  const trick = TRICKS[kind];
  if (!trick || !enemy.charges || front.guarded.has(enemy.id) || (enemy.trick && --enemy.trick)) return;
  if (trick(front, enemy, breed) === false) return;
  enemy.trick ||= breed.period;
  enemy.charges--;
  if (isOneOf(BOSSES, kind)) front.tell({ type: 'trick', kind, radius: breed.radius, ...placeOf(enemy) });
}

/** Follows the flow by one step, or batters the building that it leads into. */
function march(front: Front, enemy: Enemy, breed: Breed, pace: number, { raids, invasion }: Orders) {
  const { map } = front.state;
  const here = indexAt(map, enemy);
  const raiding = enemy.kind === 'rival' && enemy.charges > 0 && raids.cost[here] <= breed.radius;
  const ahead = enemy.flying ? -1 : (raiding ? raids : invasion).next[here];
  if (ahead < 0) return stride(enemy, middle(front.castle), pace);
  const { x, y } = middle(cellAt(map, ahead));
  const { lane } = enemy;
  const building = front.plots.get(ahead);
  if (!building) return stride(enemy, { x: x + lane.x, y: y + lane.y }, pace);
  const from = middle(cellAt(map, here));
  const side = (own: number, other: number, stray: number) =>
    own === other ? own + stray : other + Math.round((own - other) * ARM);
  const stand = { x: side(from.x, x, lane.x), y: side(from.y, y, lane.y) };
  stride(enemy, stand, pace);
  enemy.fighting = distance(enemy, stand) < CELL / 10;
  if (!enemy.fighting || enemy.reload) return;
  enemy.reload = breed.reload;
  if (raiding) enemy.charges--;
  batter(front, building, mightOf(enemy, breed.damage));
}

function act(front: Front, enemy: Enemy, breed: Breed, orders: Orders) {
  const { numbers } = front.state;
  const holder = front.holders.get(enemy);
  const held = !orders.furious && !enemy.flying && !!holder?.hp && holder.fighting;
  if (enemy.flying) {
    if (!enemy.reload) breathe(front, enemy, breed);
  } else if (!enemy.reload && (held || !enemy.fighting)) {
    // Whoever is neither held nor battering strikes in passing.
    const victim = held ? holder : front.defenders(enemy, breed.reach)[0];
    if (victim) {
      enemy.reload = breed.reload;
      wound(front, victim, mightOf(enemy, breed.damage));
    }
  }
  enemy.dx = enemy.dy = 0;
  enemy.fighting = held;
  if (held) return;
  // A guard keeps step with its master.
  const { pace } = numbers.enemies[front.enemy(enemy.master)?.kind ?? enemy.kind];
  march(front, enemy, breed, Math.max(2, share(pace, 100 - (enemy.slow && numbers.effects.slow))), orders);
}

/** Once a wave is `furious`, no fighter holds it up: that is why every battle ends. */
export function moveHorde(front: Front, furious: boolean) {
  const { field, state } = front;
  const orders = { invasion: front.invasion, raids: front.raids, furious };
  const gate = indexOf(state.map, front.castle);
  // A copy, so that skeletons first move on the turn after they rise.
  for (const enemy of [...field.enemies]) {
    const breed = state.numbers.enemies[enemy.kind];
    suffer(front, enemy, breed);
    if (!enemy.hp) continue;
    playTrick(front, enemy, breed);
    act(front, enemy, breed, orders);
    if (indexAt(state.map, enemy) !== gate) continue;
    const damage = Math.min(field.castle.hp, breed.harm);
    enemy.hp = 0;
    field.castle.hp -= damage;
    front.tell({ type: 'breach', damage });
    settleQuest(front, 'unscathed', false);
  }
  field.enemies = field.enemies.filter(({ hp }) => hp);
}
