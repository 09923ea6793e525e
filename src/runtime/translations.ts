import type { Catalogue } from './language.ts';

/** The build turns this into a list of every language's files, which a page in English has no use for. */
export const importTranslation = (language: string, part: string): Promise<{ default: Catalogue }> =>
  import(`../../locales/${language}/${part}.json`);
