import type { Catalogue } from './language.ts';

/** The build turns this into a list of the English files, which a running conquest has no use for. */
export const importEnglish = (part: string): Promise<{ default: Catalogue }> =>
  import(`../../locales/en/${part}.json`);
