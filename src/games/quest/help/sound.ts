import { Sound } from '../../../ui/help/sound.ts';
import type { Tune } from '../../../ui/help/tunes.ts';
import type { Quest, QuestEvent } from '../rules/types.ts';

export default class QuestSound extends Sound<Quest> {
  protected cue(event: QuestEvent): Tune | undefined {
    if (event.type === 'moved') return 'march';
    if (event.type === 'key') return 'gain';
    if (event.type === 'fight' && event.enemy === 'dragon') return 'alarm';
    if (event.type === 'round') return event.round.result === 'won' ? 'ready' : 'clash';
  }
}
