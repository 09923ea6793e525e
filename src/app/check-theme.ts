// A lazy part, which only a page with a bad colour downloads.
import type { Services } from '../runtime/services.ts';

/** The faults that the site's owner has been told of. */
class ReportedColors extends Set<string> {}

/** Names, once each, those of these custom properties whose values are no colours. */
export function reportBadColors({ tag, instances }: Services, names: string[]): void {
  const theme = getComputedStyle(tag.element);
  const reported = instances.get(ReportedColors);
  for (const name of names) {
    const value = theme.getPropertyValue(name).trim();
    const message = `${name}: "${value.slice(0, 60)}" is not a colour.`;
    // The background may also be a picture or a gradient.
    const property = name === '--dukes-background' ? 'background' : 'color';
    if (!value || CSS.supports(property, value) || reported.has(message)) continue;
    reported.add(message);
    tag.warn('bad-color', message);
  }
}
