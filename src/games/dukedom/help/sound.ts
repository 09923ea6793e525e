import { Sound } from '../../../ui/help/sound.ts';
import type { Tune } from '../../../ui/help/tunes.ts';
import type { Dukedom, DukedomEvent } from '../rules/types.ts';

const RESULTS = { won: 'gain', lost: 'loss', retreated: 'march' } as const;

export default class DukedomSound extends Sound<Dukedom> {
  protected cue(event: DukedomEvent): Tune | undefined {
    if (event.type === 'harvest') return event.catastrophe ? 'loss' : 'ready';
    if (event.type === 'chosen' && event.mishap) return 'loss';
    if (event.type !== 'battle') return;
    const { result, round } = event.war;
    return result ? RESULTS[result] : round ? 'clash' : 'alarm';
  }
}
