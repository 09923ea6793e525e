import * as v from 'valibot';
import { demandKnownVersion } from '../../engine/damage.ts';
import { badOption, unquote } from '../../engine/fields.ts';
import { isRecord } from '../../engine/guards.ts';
import { STORY_VERSION, storySchema } from '../../engine/story.ts';
import { faultOf, type Search } from './fault.ts';
import { scenarioFaults } from './scenario-faults.ts';
import { shapeFaults } from './shape-faults.ts';

/** Each fault of a story and of its chapters. It throws for one of a newer release, whose keys are not known here. */
export function* storyFaults(content: Record<string, unknown>): Search {
  demandKnownVersion(unquote(content.version), STORY_VERSION, 'version');
  const { chapters = [] } = (yield* shapeFaults(storySchema(v.unknown()), content, [])) as {
    chapters?: unknown[];
  };
  const ids = chapters.map((each) => (isRecord(each) && typeof each.id === 'string' ? each.id.trim() : ''));
  for (const [index, id] of ids.entries()) {
    const first = ids.indexOf(id);
    if (id && first < index)
      yield faultOf(badOption(`chapters.${index}.id`, `≠ chapters.${first}.id`, `"${id.slice(0, 80)}"`));
    yield* scenarioFaults(chapters[index], ['chapters', index]);
  }
}
