import type { Tech } from '../content/technology.ts';
import { research } from '../rules/progress.ts';
import type { Progress } from '../rules/progress.ts';

const RESEARCH_ORDER: Tech[] = [
  'drill',
  'stewardship',
  'firestorm',
  'masonry',
  'bastions',
  'engineering',
  'legend',
  'stormcraft',
  'attunement',
];

/** What the advisor would research now; null while it saves its laurels, or knows everything. */
export function adviseResearch(progress: Progress): Tech | null {
  const tech = RESEARCH_ORDER.find((each) => !progress.tech.includes(each));
  return tech && typeof research(progress, tech) === 'object' ? tech : null;
}
