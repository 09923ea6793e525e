import { Subject } from 'rxjs';
import shell from '../../locales/en/shell.json';

/** The values for a string's `{placeholders}`. */
export type Facts = Record<string, string | number>;

export type Catalogue = Record<string, string>;

/** Strings by key for every language, or catalogues by language tag, or both. */
export type Messages = Record<string, string | Catalogue>;

/** The folders of `locales/`. */
export const LANGUAGES = ['en', 'fr', 'de', 'es'];

/** Each is made at its first use, since that loads the browser's language data, which a title screen does without. */
interface Formats {
  locale: string;
  numbers?: Intl.NumberFormat;
  plurals?: Intl.PluralRules;
}

type Download = <T>(load: () => Promise<T>) => Promise<T>;

/** One tag's language: its catalogues, the site's overrides, and numbers as that language writes them. */
export class Language {
  #messages: Messages = {};
  #locale = 'en';
  #wanted = 'en';
  #formats?: Formats;
  readonly #changes$ = new Subject<void>();
  readonly #download: Download;
  readonly #parts = new Set(['shell']);
  readonly #loaded = new Set(['en/shell']);
  readonly #strings: Record<string, Catalogue> = { en: { ...shell } };

  /** Fires when the language or the site's overrides change. */
  readonly changes$ = this.#changes$.asObservable();

  /** `english` has the catalogues, by name, that need no download. */
  constructor(download: Download, english: Record<string, Catalogue> = {}) {
    this.#download = download;
    for (const [name, catalogue] of Object.entries(english)) this.#add('en', name, catalogue);
  }

  /** The site's own strings, which come before ours. */
  get messages(): Messages {
    return this.#messages;
  }

  setMessages(messages: Messages): void {
    this.#messages = messages;
    this.#changes$.next();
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
    this.#changes$.next();
  }

  /** Adds files of `locales/`. English stands in where the language does not ship, or fails to come. */
  async load(parts: string[]): Promise<void> {
    for (const part of parts) this.#parts.add(part);
    const language = baseOf(this.#wanted);
    await this.#fetch(language, parts).catch((error) =>
      language === 'en' ? Promise.reject(error) : this.#fetch('en', parts),
    );
  }

  number(value: number): string {
    return (this.#currentFormats.numbers ??= new Intl.NumberFormat(this.locale)).format(value);
  }

  /** A moment, given in milliseconds since 1970, as its date and time of day. */
  dateTime(time: number): string {
    return new Date(time).toLocaleString(this.locale, { dateStyle: 'medium', timeStyle: 'short' });
  }

  /** The string for a key, or `undefined` if no catalogue has it. */
  find(key: string, facts: Facts = {}): string | undefined {
    const { locale } = this;
    const base = baseOf(locale);
    const { count } = facts;
    const keys = typeof count === 'number' ? [`${key}.${this.#plural(count)}`, `${key}.other`, key] : [key];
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

  #plural(count: number): string {
    return (this.#currentFormats.plurals ??= new Intl.PluralRules(this.locale)).select(count);
  }

  get #currentFormats(): Formats {
    if (this.#formats?.locale !== this.locale) this.#formats = { locale: this.locale };
    return this.#formats;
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
        const file = await this.#import(language, part);
        this.#add(language, part, file.default);
      }),
    );
  }

  async #import(language: string, part: string): Promise<{ default: Catalogue }> {
    if (language === 'en') {
      const { importEnglish } = await this.#download(() => import('./english.ts'));
      return this.#download(() => importEnglish(part));
    }
    const { importTranslation } = await this.#download(() => import('./translations.ts'));
    return this.#download(() => importTranslation(language, part));
  }
}

export const baseOf = (locale: string): string => locale.split('-')[0]!;
