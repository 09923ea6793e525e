import type { Front } from './front.ts';
import { cellAt, distance, indexAt, indexOf, middle, placeOf, stepTowards } from './ground.ts';
import { BOSSES, CELL, isOneOf, PULSE } from './kinds.ts';
import { settleQuest } from './quests.ts';
import type { EnemyStats } from './statistics.ts';
import { raised, share } from './stats.ts';
import { breathe, TRICKS } from './tricks.ts';
import type { Enemy } from './types.ts';
import { batter, hurt, mightOf, wound } from './wounds.ts';

/** How far from a building's middle an enemy stands to batter it, in cells. */
const BATTER_DISTANCE = 0.72;

/** Fixed for a turn, so that the flows are worked out once at most, however many walls crack in it. */
type TurnContext = Pick<Front, 'invasion' | 'raids'> & { furious: boolean };

function tickEffects(front: Front, enemy: Enemy, { regen }: EnemyStats) {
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

function playTrick(front: Front, enemy: Enemy, stats: EnemyStats) {
  const { kind } = enemy;
  const trick = TRICKS[kind];
  if (!trick || !enemy.charges || front.guarded.has(enemy.id)) return;
  if (enemy.trick) enemy.trick--;
  if (enemy.trick) return;
  if (trick(front, enemy, stats) === false) return;
  enemy.trick ||= stats.period;
  enemy.charges--;
  if (isOneOf(BOSSES, kind)) front.emit({ type: 'trick', kind, radius: stats.radius, ...placeOf(enemy) });
}

/** Follows the flow by one step, or batters the building that it leads into. */
function march(
  front: Front,
  enemy: Enemy,
  stats: EnemyStats,
  pace: number,
  { raids, invasion }: TurnContext,
) {
  const { map } = front.state;
  const here = indexAt(map, enemy);
  const raiding = enemy.kind === 'rival' && enemy.charges > 0 && raids.cost[here] <= stats.radius;
  const ahead = enemy.flying ? -1 : (raiding ? raids : invasion).next[here];
  if (ahead < 0) return stepTowards(enemy, middle(front.castle), pace);
  const { x, y } = middle(cellAt(map, ahead));
  const { lane } = enemy;
  const building = front.plots.get(ahead);
  if (!building) return stepTowards(enemy, { x: x + lane.x, y: y + lane.y }, pace);
  const from = middle(cellAt(map, here));
  const side = (own: number, other: number, stray: number) =>
    own === other ? own + stray : other + Math.round((own - other) * BATTER_DISTANCE);
  const stand = { x: side(from.x, x, lane.x), y: side(from.y, y, lane.y) };
  stepTowards(enemy, stand, pace);
  enemy.fighting = distance(enemy, stand) < CELL / 10;
  if (!enemy.fighting || enemy.reload) return;
  enemy.reload = stats.reload;
  if (raiding) enemy.charges--;
  else enemy.charging &&= false;
  batter(front, building, mightOf(enemy, stats.damage));
}

function act(front: Front, enemy: Enemy, stats: EnemyStats, context: TurnContext) {
  const { numbers } = front.state;
  const holder = front.holders.get(enemy);
  const held = !context.furious && !enemy.charging && !enemy.flying && !!holder?.hp && holder.fighting;
  if (enemy.flying) {
    if (!enemy.reload) breathe(front, enemy, stats);
  } else if (!enemy.reload && (held || !enemy.fighting)) {
    // Whoever is neither held nor battering strikes in passing.
    const victim = held ? holder : front.defenders(enemy, stats.reach)[0];
    if (victim) {
      enemy.reload = stats.reload;
      wound(front, victim, mightOf(enemy, stats.damage));
    }
  }
  enemy.dx = enemy.dy = 0;
  enemy.fighting = held;
  if (held) return;
  // A guard keeps step with its master.
  const leader = numbers.enemies[front.enemy(enemy.master)?.kind ?? enemy.kind];
  const pace = enemy.charging ? raised(leader.pace, numbers.onslaught?.charge ?? 0) : leader.pace;
  march(front, enemy, stats, Math.max(2, share(pace, 100 - (enemy.slow && numbers.effects.slow))), context);
}

/** Once a wave is `furious`, no fighter can hold it up, which guarantees that every battle ends. */
export function moveHorde(front: Front, furious: boolean) {
  const { field, state } = front;
  const context = { invasion: front.invasion, raids: front.raids, furious };
  const gate = indexOf(state.map, front.castle);
  // A copy, so that skeletons first move on the turn after they rise.
  for (const enemy of [...field.enemies]) {
    const stats = state.numbers.enemies[enemy.kind];
    tickEffects(front, enemy, stats);
    if (!enemy.hp) continue;
    playTrick(front, enemy, stats);
    act(front, enemy, stats, context);
    if (indexAt(state.map, enemy) !== gate) continue;
    const damage = Math.min(field.castle.hp, stats.harm);
    enemy.hp = 0;
    field.castle.hp -= damage;
    front.emit({ type: 'breach', damage });
    settleQuest(front, 'unscathed', false);
  }
  field.enemies = field.enemies.filter(({ hp }) => hp);
}
