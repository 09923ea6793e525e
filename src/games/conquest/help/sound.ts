import { Sound } from '../../../ui/help/sound.ts';
import type { Tune } from '../../../ui/help/tunes.ts';
import type { Conquest } from '../rules/index.ts';
import type { ConquestEvent, ConquestSnapshot } from '../rules/types.ts';

/** Only what concerns the player is heard. */
export default class ConquestSound extends Sound<Conquest> {
  protected cue(event: ConquestEvent, { seat, castles }: ConquestSnapshot): Tune | undefined {
    const owns = (id: number) => castles[id].owner === seat;
    if (event.type === 'produce' && owns(event.castle)) return 'ready';
    if (event.type === 'send' && event.owner === seat && !owns(event.to)) return 'march';
    if (event.type === 'send' && event.owner !== seat && owns(event.to)) return 'alarm';
    if (event.type === 'battle' && [event.attacker, event.defender].includes(seat)) return 'clash';
    if (event.type === 'capture' && event.owner === seat) return 'gain';
    if (event.type === 'capture' && event.previousOwner === seat) return 'loss';
  }
}
