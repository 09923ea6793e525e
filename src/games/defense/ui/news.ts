import type { DefenseEvent } from '../rules/events.ts';
import type { Hand } from './hand.ts';
import { costWords } from './parts.ts';

/** A swarm strikes the castle many times a second; a screen reader hears of it once in this many turns. */
const BREACH_SILENCE = 160;

/** Words the events that matter: as a note for all, or for screen readers where the picture says it. */
export function herald(hand: Hand): (event: DefenseEvent) => void {
  const { t, tag } = hand;
  let silentUntil = 0;
  /** A quest is often settled along with a wave, and one note must then hold both. */
  let last = { turn: -1, text: '' };
  return (event) => {
    const { now } = hand;
    const notify = (...words: string[]): void => {
      const text = (last.turn === now.turn ? `${last.text} · ` : '') + words.join(', ');
      last = { turn: now.phase === 'battle' || event.type !== 'quest' ? now.turn : -1, text };
      tag.notify(text);
    };
    // The last screen tells the end; a note would cover its heading.
    if (now.outcome || event.field !== now.field || ('seat' in event && event.seat !== now.seat)) return;
    if (event.type === 'wave') tag.announce(t('news.wave', { wave: event.wave }));
    if (event.type === 'boss') tag.announce(`${t(`name.${event.kind}`)}. ${t(`about.${event.kind}`)}`);
    if (event.type === 'levelled')
      tag.announce(`${t(`name.${event.kind}`)}, ${t('level', { level: event.level })}`);
    if (event.type === 'quest') notify(t(event.met ? 'news.met' : 'news.failed'));
    if (event.type === 'harvest')
      notify(t('news.harvest', { wave: event.wave }), ...costWords(hand, event).map((gain) => `+${gain}`));
    if (event.type === 'breach' && now.turn >= silentUntil) {
      silentUntil = now.turn + BREACH_SILENCE;
      tag.announce(t('news.breach', { hp: now.castle.hp }));
    }
  };
}
