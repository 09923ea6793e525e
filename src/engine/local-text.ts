/** An author's words: one text for everybody, or one for each language, by tag. It is only ever shown as text. */
export type LocalText = string | Record<string, string>;

/** The text in this language, or else in its base language, in English, or in the first that the author gave. */
export function textIn(text: LocalText | undefined, language: string): string {
  if (typeof text !== 'object') return text ?? '';
  const versions = Object.entries(text).filter(([, words]) => words);
  const baseOf = (tag: string) => tag.toLowerCase().split('-')[0];
  const found =
    versions.find(([tag]) => tag.toLowerCase() === language.toLowerCase()) ??
    versions.find(([tag]) => baseOf(tag) === baseOf(language)) ??
    versions.find(([tag]) => baseOf(tag) === 'en') ??
    versions.at(0);
  return found?.[1] ?? '';
}
