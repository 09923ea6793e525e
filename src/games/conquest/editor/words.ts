import type { TagContext } from '../../../runtime/tag-context.ts';
import { total } from '../rules/troops.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import type { Fault } from './model/faults.ts';

/** A duke's name, and who plays that seat. */
export function describeDuke(tag: TagContext, { dukes }: ConquestSnapshot, seat: number | null): string {
  if (seat === null) return tag.t('editor.neutral');
  const { name, controller } = dukes[seat];
  return `${name} (${describeController(tag, controller)})`;
}

export const describeController = (tag: TagContext, controller: string): string =>
  tag.t(controller === 'human' ? 'editor.human' : `difficulty.${controller}`);

export function describeCastle(tag: TagContext, picture: ConquestSnapshot, id: number): string {
  const { name, owner, level, troops, x, y, door } = picture.castles[id];
  const duke = describeDuke(tag, picture, owner);
  const place = tag.t('editor.place', { x, y, door: tag.t(`editor.side.${door}`) });
  return `${tag.t('map.castle', { name, duke, level, count: total(troops) })}. ${place}`;
}

/** The rules speak of a file's keys and count castles from 0. Where it can, the editor names them instead. */
export function describeFault(tag: TagContext, picture: ConquestSnapshot, { error, castles }: Fault): string {
  const [name, other] = castles.map((id) => picture.castles[id].name);
  const field = String(error.facts.field);
  if (error.code === 'castles-overlap') return tag.t('editor.fault.overlap', { name, other });
  if (error.code === 'no-owner' && !picture.castles.length) return tag.t('editor.fault.empty');
  if (/^castles\.\d+\.[xy]$/.test(field)) return tag.t('editor.fault.outside', { name });
  if (/^castles\.\d+\.owner$/.test(field)) return tag.t('editor.fault.owner', { name });
  return field === 'deadline' ? tag.t('editor.fault.deadline') : tag.explain(error);
}
