import type { Entry } from '../../runtime/saves/entries.ts';
import type { Services } from '../../runtime/services.ts';

/** Each stored game's setup and how it stands. One that is damaged has none, and says why when it is opened. */
export async function captionsOf(
  { tag, session, saves }: Services,
  entries: Entry[],
): Promise<Map<Entry, string>> {
  const { help, rules } = session.module!;
  const captions = new Map<Entry, string>();
  if (!help.caption || !entries.length) return captions;
  const [{ default: caption }] = await Promise.all([
    tag.download(help.caption),
    tag.language.load([`${rules.mode}-help`]),
  ]);
  for (const entry of entries) {
    const opened = await saves.use((games) => games.preview(entry)).catch(() => undefined);
    if (opened?.game.mode === rules.mode) captions.set(entry, caption(opened.game.snapshot(), tag));
  }
  return captions;
}
