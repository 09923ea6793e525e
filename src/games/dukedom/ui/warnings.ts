import { DANGER } from '../rules/messages.ts';
import type { Preview } from '../rules/plan.ts';
import { defeatOf, rehearse, type Defeat } from '../rules/rehearsal.ts';
import type { DukedomSnapshot, Enemy } from '../rules/types.ts';
import { armySize, estimateOf, odds } from './forecast.ts';

/** The level of each thing that a forecast may say. Its text is the string `steward.omen.<name>`. */
export const WARNING_LEVELS = {
  ends: 'danger',
  hopeless: 'danger',
  risks: 'danger',
  starve: 'danger',
  likely: 'danger',
  unsown: 'danger',
  banishment: 'danger',
  revolt: 'danger',
  giveaway: 'danger',
  treason: 'danger',
  slaughter: 'danger',
  possible: 'warning',
  barren: 'warning',
  safe: 'safe',
} as const;

export interface Warning {
  name: keyof typeof WARNING_LEVELS;
  /** How the reign would end. */
  defeat?: Defeat;
}

/** How many would find no food next year, after an average harvest. */
export const hungryNextYear = ({ numbers }: DukedomSnapshot, { next }: Preview): number =>
  Math.max(0, Math.ceil((next.need - next.expected) / numbers.ration));

/** Whether a plan ends the reign whatever follows, if its war is fought out, or with bad luck. */
export function doomOf(snapshot: DukedomSnapshot, preview: Preview, attack: Enemy | null): Warning | null {
  const plan = { type: 'plan', ...preview.amounts, attack } as const;
  const defeats = (then: 'fight' | 'retreat') =>
    (['good', 'bad'] as const).map((luck) => defeatOf(rehearse(snapshot, plan, luck, then)));
  const fought = defeats('fight');
  const all = attack === null ? fought : [...defeats('retreat'), ...fought];
  const defeat = all.find(Boolean);
  if (!defeat) return null;
  if (all.every(Boolean)) return { name: 'ends', defeat };
  return { name: fought.every(Boolean) ? 'hopeless' : 'risks', defeat };
}

/** All that a plan would bring about, the gravest first. It is `safe` only if there is nothing else to say. */
export function warningsOf(snapshot: DukedomSnapshot, preview: Preview, attack: Enemy | null): Warning[] {
  const { starved, famine, amounts, offer, harvest, need } = preview;
  const doom = doomOf(snapshot, preview, attack);
  const poorYear = rehearse(snapshot, { type: 'plan', ...amounts, attack }, 'bad', 'retreat');
  const goesOn = doom?.name !== 'ends';
  const unsown = goesOn && !amounts.plant;
  const likely = goesOn && famine === 'likely';
  const worseToCome = likely && hungryNextYear(snapshot, preview) > starved;
  // Those who are born or move in this year must be fed too.
  const short = !!famine || poorYear.grain < poorYear.peasants * snapshot.numbers.ration;
  const costly =
    typeof attack === 'number' && odds(armySize(preview), estimateOf(snapshot, attack)) !== 'weaker';

  // A name that is here twice takes the first place that it earns.
  const ranking: [Warning['name'], boolean][] = [
    ['unsown', unsown && worseToCome],
    ['likely', worseToCome],
    ['starve', starved > 0],
    ['banishment', !doom && attack !== 'king' && poorYear.kingAttitude <= DANGER],
    ['revolt', !doom && poorYear.peasantAttitude <= DANGER],
    ['treason', attack === 'king'],
    ['slaughter', costly],
    ['likely', likely],
    ['giveaway', amounts.sell > 0 && !offer],
    ['unsown', unsown],
    ['possible', goesOn && !likely && short],
    // A full granary hides, for a year or two, that the fields no longer feed the people.
    ['barren', goesOn && !likely && !unsown && harvest.expected < need],
  ];
  const names = new Set(ranking.flatMap(([name, applies]) => (applies ? name : [])));
  const warnings = [...(doom ? [doom] : []), ...[...names].map((name) => ({ name }))];
  return warnings.length ? warnings : [{ name: 'safe' }];
}
