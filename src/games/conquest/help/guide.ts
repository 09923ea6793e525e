import { Guide, type Step } from '../../../ui/help/guide.ts';
import { blow } from '../rules/combat.ts';
import type { Conquest } from '../rules/index.ts';
import { cellsBetween } from '../rules/routes.ts';
import { might, noTroops } from '../rules/troops.ts';
import type { Castle, ConquestSnapshot } from '../rules/types.ts';
import { castlesOf } from '../ui/orders.ts';

/** A spearman more takes about as long to afford as this many cells take to march. */
const CELLS_PER_SPEARMAN = 20;

const piece = (castle: Castle) => `[data-castle="${castle.id}"]`;
const key = (name: string | number) => `[aria-keyshortcuts="${name}"]`;

/** The standing order comes before the attack, which would otherwise take some twenty presses to prepare. */
export default class ConquestGuide extends Guide<Conquest> {
  protected steps(now: ConquestSnapshot, start: ConquestSnapshot): Step[] {
    const { numbers, seat, castles } = now;
    const { doorRate } = numbers;
    const owned = castlesOf(now);
    const [home] = owned;
    if (!home) return [];
    // Spearmen arrive a doorful at a time, and the last must outlive the garrison.
    const needed = (castle: Castle) =>
      doorRate *
      Math.ceil(
        1 +
          might(numbers, castle.troops, 'health') /
            blow(numbers, { ...noTroops(), spearman: doorRate }, castle),
      );
    const effort = (castle: Castle) =>
      (castle.owner === null ? 0 : 1e6) +
      needed(castle) * CELLS_PER_SPEARMAN +
      cellsBetween([home.x, home.y], [castle.x, castle.y]);
    const won = owned.find(({ id }) => start.castles[id].owner !== seat);
    const bound = castles[now.armies.find((army) => army.owner === seat)?.to ?? -1];
    const target = castles.reduce(
      (a, b) => (b.owner !== seat && (a === home || effort(b) < effort(a)) ? b : a),
      home,
    );
    const selected = castles[this.session.store!.selected$.value ?? -1];
    const inPanel = (control: string) => (selected?.owner === seat ? control : piece(home));
    const facts = {
      castle: (won ?? bound ?? target).name,
      count: needed(target),
      cost: numbers.troops.spearman.cost,
    };
    return [
      [
        'guide.train',
        owned.some((castle) => castle.queue[0] || castle.train),
        inPanel(`.items ${key(1)}`),
        facts,
      ],
      [
        'guide.standing',
        !!won || owned.some((castle) => castle.train),
        inPanel(`${key('T')},.keep ${key(1)}`),
      ],
      ['guide.send', !!(won ?? bound), `${piece(target)},dukes-standings>:first-child>b`, facts],
      ['guide.capture', !!won, piece(bound ?? target), facts],
      ['guide.spend', !!(won?.queue[0] ?? won?.train), piece(won ?? home), facts],
    ];
  }
}
