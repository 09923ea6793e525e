import type { Table } from '../../../runtime/services.ts';
import { total } from '../rules/troops.ts';
import type { ConquestEvent, ConquestSnapshot } from '../rules/types.ts';

/** Tells the player what touches their own castles, and screen readers the other captures as well. */
export function report(event: ConquestEvent, { castles, dukes, seat }: ConquestSnapshot, table: Table): void {
  if (event.type === 'send' && event.owner !== seat && castles[event.to].owner === seat) {
    const facts = {
      duke: dukes[event.owner].name,
      castle: castles[event.to].name,
      count: total(event.troops),
    };
    table.tell(table.t('conquest.attacked', facts));
  } else if (event.type === 'capture') {
    const facts = { duke: dukes[event.owner].name, castle: castles[event.castle].name };
    if (event.owner === seat) table.tell(table.t('conquest.won', facts));
    else if (event.previousOwner === seat) table.tell(table.t('conquest.lost', facts));
    else table.announce(table.t('conquest.taken', facts));
  } else if (event.type === 'out' && event.duke !== seat) {
    table.tell(table.t('conquest.out', { duke: dukes[event.duke].name }));
  }
}
