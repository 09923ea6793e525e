import type { Message, Report } from '../rules/types.ts';
import { enemyName } from './format.ts';
import type { PanelContext } from './panel-context.ts';

type EventRecord = NonNullable<Report['event']>;

const eventText = (context: PanelContext, { id, rival }: EventRecord, part: string): string =>
  context.t(`event.${id}.${part}`, { rival: enemyName(context, rival) });

export function messageText(context: PanelContext, { code, count, rival }: Message): string {
  // These two speak of the throne, whose place a goal takes.
  const forGoal = context.snapshot.goal && (code === 'last-year' || code === 'ageing');
  return context.t(`message.${forGoal ? `goal-${code}` : code}`, { count, rival: enemyName(context, rival) });
}

/** The year's event and the answer that it got. Whoever gave that answer is not told again. */
export function answerForSpectator(context: PanelContext, { event }: Report): string {
  if (context.canPlay || !event?.choice) return '';
  return context.t('steward.chose', {
    title: eventText(context, event, 'title'),
    answer: eventText(context, event, event.choice),
  });
}

/** What happened in a year, a sentence each. */
export function yearSentences(context: PanelContext, report: Report): string[] {
  const { t } = context;
  const { planted, catastrophe, event, war } = report;
  const sentences: string[] = [];
  if (planted) sentences.push(t('steward.crop', { crop: report.yield }));
  if (catastrophe) sentences.push(t('steward.struck', { catastrophe: t(`catastrophe.${catastrophe}`) }));
  if (event?.choice)
    sentences.push(eventText(context, event, `${event.choice}.${event.mishap ? 'mishap' : 'done'}`));
  if (war?.result) {
    const result = war.defending && war.result === 'retreated' ? 'paid' : war.result;
    sentences.push(t(`steward.war.${result}`, { enemy: enemyName(context, war.enemy) }));
  }
  return sentences;
}

/** What a screen reader is told when a year closes. */
export function yearAnnouncement(context: PanelContext, report: Report): string {
  const { t, snapshot } = context;
  const warnings = snapshot.messages.map((message) =>
    t('steward.warned', { level: t(`level.${message.level}`), text: messageText(context, message) }),
  );
  return [...yearSentences(context, report), ...warnings].join(' ');
}
