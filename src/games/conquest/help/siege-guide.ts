import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Shell } from '../../../ui/shell.ts';
import { siege } from './siege-course.ts';
import type { Course } from './steps.ts';

/** Siege's course, once its strings are here. Only a hint asked for during the last step ends it. */
export async function courseFor(guide: Element, tag: TagContext): Promise<Course> {
  const shell = guide.closest<Shell>('dukes-shell');
  await tag.language.load(['siege']);
  let earlier: { hint?: Element } | undefined;
  return siege(() => (earlier ??= { ...shell?.aids }).hint !== shell?.aids.hint);
}
