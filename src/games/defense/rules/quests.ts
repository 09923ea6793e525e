import type { Front } from './front.ts';
import { isTower, pay } from './stats.ts';
import type { Source } from './types.ts';
import type { QuestView } from './view.ts';

// Side quests are judged in battle only, so that no order of a building phase can be undone after paying.

export function settleQuest(front: Front, kind: QuestView['kind'], met: boolean) {
  const { quest } = front.field;
  if (quest?.kind !== kind || quest.state !== 'open') return;
  quest.state = met ? 'met' : 'failed';
  if (met) for (const [, kingdom] of front.realms) pay(kingdom, quest.reward);
  front.emit({ type: 'quest', met });
}

/** How far an open quest has come. */
export function questCount({ field, realms, state }: Front): number {
  const { quest, buildings } = field;
  const standing = (kind: string) => buildings.filter((building) => building.kind === kind).length;
  switch (quest!.state === 'open' && quest!.kind) {
    case 'farms':
      return standing('farm');
    case 'mines':
      return standing('mine');
    case 'walls':
      return standing('wall');
    case 'fewTowers':
      return buildings.filter(isTower).length;
    case 'hoard':
      return Math.max(...realms.map(([, { gold }]) => gold));
    case 'unscathed':
    case 'noLosses':
      return state.phase === 'battle' ? state.wave - 1 : state.wave;
  }
  return quest!.count;
}

export function countKill(front: Front, source: Source) {
  const { quest } = front.field;
  if (quest?.state === 'open' && quest.kind === `${source}Kills` && ++quest.count >= quest.goal)
    settleQuest(front, quest.kind, true);
}

/** Called after every turn, and once more when a wave has been beaten. */
export function judgeQuest(front: Front) {
  const { quest, ending } = front.field;
  if (quest?.state !== 'open') return;
  const { kind, goal, spared = 1 } = quest;
  const { phase, wave, waves } = front.state;
  const count = (quest.count = questCount(front));
  const capped = kind === 'fewTowers';
  const met = capped ? phase === 'building' && wave >= waves.length - spared : count >= goal;
  if (capped && count > goal) settleQuest(front, kind, false);
  else if (met || ending) settleQuest(front, kind, met && (!ending || ending === 'victory'));
}
