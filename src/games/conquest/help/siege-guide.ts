import type { Tabletop } from '../../../runtime/tabletop.ts';
import type { Shell } from '../../../ui/shell.ts';
import { siege } from './siege-course.ts';
import type { Course } from './steps.ts';

/** Siege's course, once its strings are here. Only a hint asked for during the last step ends it. */
export async function courseFor(guide: Element, table: Tabletop): Promise<Course> {
  const shell = guide.closest<Shell>('dukes-shell');
  await table.language.need(['siege']);
  let earlier: { hint?: Element } | undefined;
  return siege(() => (earlier ??= { ...shell?.aids }).hint !== shell?.aids.hint);
}
