import shell from '../../locales/en/shell.json';

/** The values for a string's `{placeholders}`. */
export type Facts = Record<string, string | number>;

export type Catalogue = Record<string, string>;

/** Strings by key for every language, or catalogues by language tag, or both. */
export type Messages = Record<string, string | Catalogue>;

/** The folders of `locales/`. */
export const LANGUAGES = ['en', 'fr', 'de', 'es'];

type Download = <T>(load: () => Promise<T>) => Promise<T>;

/** One tag's language: its catalogues, the site's overrides, and numbers as that language writes them. */
export class Language {
  messages: Messages = {};
  #locale = 'en';
  #wanted = 'en';
  #numbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;
  readonly #download: Download;
  readonly #parts = new Set(['shell']);
  readonly #loaded = new Set(['en/shell']);
  readonly #strings: Record<string, Catalogue> = { en: { ...shell } };

  constructor(download: Download) {
    this.#download = download;
  }

  /** The language on show: the one asked for if there are strings in it, else English. */
  get locale(): string {
    const base = baseOf(this.#locale);
    return this.#strings[base] || this.#overrides(base) || this.#overrides(this.#locale)
      ? this.#locale
      : 'en';
  }

  /** Those that ship, and those that the site added. */
  get offered(): string[] {
    const added = Object.keys(this.messages).filter((locale) => this.#overrides(locale));
    return [...new Set([...LANGUAGES, ...added])];
  }

  /** Switches once the strings are here. If they fail to come, the language stays as it was. */
  async use(locale: string): Promise<void> {
    this.#wanted = locale;
    await this.#fetch(baseOf(locale), [...this.#parts]);
    if (this.#wanted === locale) this.#locale = locale;
  }

  /** Adds files of `locales/`. English stands in where the language does not ship, or fails to come. */
  async load(parts: string[], english: Record<string, Catalogue> = {}): Promise<void> {
    for (const [part, catalogue] of Object.entries(english)) this.#add('en', part, catalogue);
    for (const part of parts) this.#parts.add(part);
    const language = baseOf(this.#wanted);
    await this.#fetch(language, parts).catch((error) =>
      language === 'en' ? Promise.reject(error) : this.#fetch('en', parts),
    );
  }

  number(value: number): string {
    this.#localize();
    return this.#numbers!.format(value);
  }

  /** The string for a key, or `undefined` if no catalogue has it. */
  find(key: string, facts: Facts = {}): string | undefined {
    const locale = this.#localize();
    const base = baseOf(locale);
    const { count } = facts;
    const keys =
      typeof count === 'number' ? [`${key}.${this.#plurals!.select(count)}`, `${key}.other`, key] : [key];
    const { messages } = this;
    for (const catalogue of [
      messages[locale],
      messages[base],
      messages,
      this.#strings[base],
      this.#strings.en,
    ]) {
      for (const candidate of keys) {
        const text = (catalogue as Catalogue | undefined)?.[candidate];
        if (typeof text !== 'string') continue;
        return text.replace(/\{(\w+)\}/g, (whole, name: string) => {
          const fact = facts[name] ?? whole;
          return typeof fact === 'number' ? this.number(fact) : fact;
        });
      }
    }
  }

  #formatted = '';

  #localize(): string {
    const { locale } = this;
    if (locale !== this.#formatted) {
      this.#formatted = locale;
      this.#numbers = new Intl.NumberFormat(locale);
      this.#plurals = new Intl.PluralRules(locale);
    }
    return locale;
  }

  #overrides(locale: string): boolean {
    return typeof this.messages[locale] === 'object';
  }

  #add(language: string, part: string, catalogue: Catalogue): void {
    this.#loaded.add(`${language}/${part}`);
    Object.assign((this.#strings[language] ??= {}), catalogue);
  }

  async #fetch(wanted: string, parts: string[]): Promise<void> {
    const language = LANGUAGES.includes(wanted) ? wanted : 'en';
    const missing = parts.filter((part) => !this.#loaded.has(`${language}/${part}`));
    await Promise.all(
      missing.map(async (part) => {
        const file = await this.#download<{ default: Catalogue }>(
          () => import(`../../locales/${language}/${part}.json`),
        );
        this.#add(language, part, file.default);
      }),
    );
  }
}

export const baseOf = (locale: string): string => locale.split('-')[0]!;
