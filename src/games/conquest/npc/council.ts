import { blow } from '../rules/combat.ts';
import { project, type Future, type View } from '../rules/forecast.ts';
import { noTroops } from '../rules/troops.ts';
import type { Army, Castle, Troop } from '../rules/types.ts';
import type { Survey } from './survey.ts';
import type { Traits } from './traits.ts';

/** Lumps in which a long column is fought when looking ahead. */
const DETAIL = 8;

/** What a duke knows while deciding on one turn's orders. It never reads a rival's queue. */
export interface Council extends View, Survey {
  seat: number;
  traits: Traits;
  owned: Castle[];
  inbound(castle: Castle): Army[];
  future(castle: Castle): Future;
  /** The damage that one troop does to a castle's garrison. */
  punch(troop: Troop, castle: Castle): number;
  /** The damage that the rival garrison nearest to a castle could do to it. */
  menace(castle: Castle): number;
}

export function convene(view: View, survey: Survey, seat: number, traits: Traits): Council {
  const { turn, numbers, dukes, castles, armies } = view;
  const bound: Army[][] = [];
  for (const army of armies) (bound[army.to] ??= []).push(army);
  const futures: Future[] = [];
  const inbound = ({ id }: Castle) => bound[id] ?? [];
  return {
    turn,
    numbers,
    dukes,
    castles,
    armies,
    near: survey.near,
    distance: survey.distance,
    seat,
    traits,
    owned: castles.filter((castle) => castle.owner === seat),
    inbound,
    future: (castle) =>
      (futures[castle.id] ??= bound[castle.id]
        ? project(view, castle, inbound(castle), DETAIL)
        : { castle, falls: 0, ebb: Infinity }),
    punch(troop, castle) {
      const troops = noTroops();
      troops[troop] = 100;
      return blow(numbers, troops, castle) / 100;
    },
    menace: (castle) =>
      Math.max(
        0,
        ...survey
          .near(castle, 4, () => true)
          .map(({ owner, troops }) => (owner === null || owner === seat ? 0 : blow(numbers, troops, castle))),
      ),
  };
}
