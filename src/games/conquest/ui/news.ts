import type { TagContext } from '../../../runtime/tag-context.ts';
import { total } from '../rules/troops.ts';
import type { ConquestEvent, ConquestSnapshot } from '../rules/types.ts';

/** Milliseconds before one topic comes up again. Speech does not speed up with the game. */
const BREATH = 5000;
/** The topic of all captures between others. An attack's topic is its target. */
const ABROAD = -1;

/** Makes the teller of what touches the player's castles. Screen readers hear of other captures as well. */
export function herald(tag: TagContext): (event: ConquestEvent, snapshot: ConquestSnapshot) => void {
  const quietUntil: Record<number, number> = {};
  const due = (topic: number) =>
    !(performance.now() < quietUntil[topic]) && (quietUntil[topic] = performance.now() + BREATH);

  return (event, { castles, dukes, seat }) => {
    if (event.type === 'send' && event.owner !== seat && castles[event.to].owner === seat) {
      const facts = {
        duke: dukes[event.owner].name,
        castle: castles[event.to].name,
        count: total(event.troops),
      };
      if (due(event.to)) tag.notify(tag.t('conquest.attacked', facts));
    } else if (event.type === 'capture') {
      const facts = { duke: dukes[event.owner].name, castle: castles[event.castle].name };
      if (event.owner === seat) tag.notify(tag.t('conquest.won', facts));
      else if (event.previousOwner === seat) tag.notify(tag.t('conquest.lost', facts));
      else if (due(ABROAD)) tag.announce(tag.t('conquest.taken', facts));
    } else if (event.type === 'out' && event.duke !== seat) {
      tag.notify(tag.t('conquest.out', { duke: dukes[event.duke].name }));
    }
  };
}
