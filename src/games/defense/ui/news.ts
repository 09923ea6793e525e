import type { DefenseEvent } from '../rules/events.ts';
import type { BattleView } from './battle-view.ts';
import { isFatalBoss } from './boss.ts';
import { costWords } from './widgets.ts';

/** A swarm strikes the castle many times a second; a screen reader hears of it once in this many turns. */
const BREACH_SILENCE = 160;

/** Reports important events in a note or, if the field already shows them, only to screen readers. */
export class NewsReporter {
  readonly #battle: BattleView;
  #silentUntil = 0;
  /** A quest is often settled along with a wave, and one note must then hold both. */
  #lastNote?: { turn: number; text: string };

  constructor(battle: BattleView) {
    this.#battle = battle;
  }

  report(event: DefenseEvent): void {
    const { snapshot, t, tag } = this.#battle;
    // The last screen tells the end, and a note would cover its heading.
    if (snapshot.outcome) return;
    if (event.field !== snapshot.field || ('seat' in event && event.seat !== snapshot.seat)) return;
    switch (event.type) {
      case 'wave':
        return tag.announce(t('news.wave', { wave: event.wave }));
      case 'boss': {
        const warning = isFatalBoss(snapshot, event.kind) ? `${t('fatal')} ` : '';
        return tag.announce(`${t(`name.${event.kind}`)}. ${warning}${t(`about.${event.kind}`)}`);
      }
      case 'levelled':
        return tag.announce(`${t(`name.${event.kind}`)}, ${t('level', { level: event.level })}`);
      case 'quest':
        this.#notify(t(event.met ? 'news.met' : 'news.failed'));
        // No turn passes between waves, so a later note would seem to belong with this one.
        if (snapshot.phase !== 'battle') this.#lastNote = undefined;
        return;
      case 'harvest': {
        const gains = costWords(this.#battle, event).map((gain) => `+${gain}`);
        return this.#notify([t('news.harvest', { wave: event.wave }), ...gains].join(', '));
      }
      case 'breach':
        if (snapshot.turn < this.#silentUntil) return;
        this.#silentUntil = snapshot.turn + BREACH_SILENCE;
        return tag.announce(t('news.breach', { hp: snapshot.castle.hp }));
    }
  }

  #notify(news: string): void {
    const { snapshot, tag } = this.#battle;
    const text = this.#lastNote?.turn === snapshot.turn ? `${this.#lastNote.text} · ${news}` : news;
    this.#lastNote = { turn: snapshot.turn, text };
    tag.notify(text);
  }
}
