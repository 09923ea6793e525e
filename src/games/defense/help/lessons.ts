import type { Cell, DefenseCommand } from '../rules/commands.ts';
import { CELL, HEROES, SOLDIERS, TOWERS, WORKS, type BuildingKind } from '../rules/kinds.ts';
import { quote, rangeAt, routesWith } from '../rules/preview.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { cellDistance } from '../ui/battle-view.ts';

/** A lesson's string, whether it is learnt, and an order that would do. Without one, it is passed over. */
export type Lesson = [key: string, done: boolean, order: () => DefenseCommand | undefined];

/** The tutorial as it stands `now`. Lessons ask what there is, so they may be learnt in any order. */
export function lessons(now: DefenseSnapshot, start: DefenseSnapshot): Lesson[] {
  const cells = now.map.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const way = now.routes.flat();
  const [tower] = now.towers;
  const legal = (order: DefenseCommand): boolean => !quote(now, order).refusal;
  const has = (...kinds: BuildingKind[]): boolean => now.buildings.some(({ kind }) => kinds.includes(kind));
  const best = <Order extends DefenseCommand & Cell>(orders: Order[], worth: (order: Order) => number) =>
    orders
      .filter(legal)
      .map((order) => ({ order, worth: worth(order) }))
      .sort((a, b) => b.worth - a.worth)[0]?.order;
  const builds = (kind: BuildingKind, places = cells) =>
    places.map((cell) => ({ type: 'build' as const, kind, ...cell }));
  const nearTower = (cell: Cell): number => -cellDistance(cell, tower ?? now.castle);
  const covered = (order: Cell & { kind: BuildingKind }): number => {
    const reach = rangeAt(now, order.kind, order) / CELL;
    return (
      way.filter((cell) => cellDistance(cell, order) <= reach).length - cellDistance(order, now.rally) / 3
    );
  };
  /** How far a wall would send the enemy out of its way. One that would only be battered teaches nothing. */
  const detour = (cell: Cell): number => {
    const steps = routesWith(now, 'wall', cell).flat();
    return steps.some((step) => !cellDistance(step, cell)) ? -99 : steps.length - way.length;
  };
  const power = now.powers.find(({ known }) => known)?.power;
  // A lesson that needs a battle first beckons to the button that starts one.
  const inBattle = (order: DefenseCommand): DefenseCommand =>
    now.phase === 'battle' ? order : { type: 'startWave' };
  const upgraded = now.towers.some(({ levels }) => Object.values(levels).some(Boolean));
  const moved = cellDistance(now.rally, start.rally) > 0;
  return [
    ['tower', !!tower, () => best(builds(TOWERS[0]), covered)],
    [
      'recruit',
      now.soldiers.length > start.soldiers.length,
      () => SOLDIERS.map((kind) => ({ type: 'recruit' as const, kind })).find(legal),
    ],
    [
      'works',
      has(...WORKS),
      () =>
        best(
          WORKS.flatMap((kind) => builds(kind)),
          nearTower,
        ),
    ],
    ['wall', has('wall'), () => best(builds('wall', way), (cell) => detour(cell) + nearTower(cell))],
    [
      'hero',
      now.heroes.length > 0,
      () => HEROES.map((hero) => ({ type: 'summon' as const, hero })).find(legal),
    ],
    ['start', now.phase === 'battle' || now.wave > start.wave, () => ({ type: 'startWave' })],
    [
      'rally',
      moved,
      () =>
        best(
          way
            .filter((cell) => cellDistance(cell, now.rally) > 1)
            .map((cell) => ({ type: 'rally' as const, ...cell })),
          nearTower,
        ),
    ],
    [
      'cast',
      now.powers.some(({ cooldown }) => cooldown),
      () => power && inBattle({ type: 'cast', power, ...now.rally }),
    ],
    ['upgrade', upgraded, () => tower && { type: 'upgrade', id: tower.id, line: 'damage' }],
  ];
}
