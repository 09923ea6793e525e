import { Sound } from '../../../ui/help/sound.ts';
import type { Tune } from '../../../ui/help/tunes.ts';
import type { DefenseEvent } from '../rules/events.ts';
import type { Defense } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';

/** Shots and hits are left out, since there are too many to tell apart. */
const CUES: Partial<Record<DefenseEvent['type'], Tune>> = {
  wave: 'march',
  harvest: 'gain',
  levelled: 'gain',
  built: 'ready',
  upgraded: 'ready',
  recruited: 'ready',
  cast: 'march',
  slain: 'clash',
  razed: 'loss',
  boss: 'alarm',
  breach: 'alarm',
};

export default class DefenseSound extends Sound<Defense> {
  protected cue(event: DefenseEvent, { field }: DefenseSnapshot): Tune | undefined {
    return event.field === field ? CUES[event.type] : undefined;
  }
}
