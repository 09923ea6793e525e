/** How one attribute is read. `read` gives `undefined` for a value that it does not accept. */
export interface Setting<T> {
  fallback: T;
  read(text: string): T | undefined;
  /** What it accepts, in words, for warnings and the reference. */
  accepts: string;
  keywords?: readonly (string | number)[];
  range?: readonly [min: number, max: number];
  /** The greatest length of a text. */
  maxLength?: number;
  /** For a setting that takes what it can of a text: the part that it leaves out. */
  ignored?(text: string): string;
}

const keyword = <K extends string | number, F extends K | null>(
  keywords: readonly K[],
  fallback: F,
): Setting<K | F> => ({
  fallback,
  keywords,
  accepts: keywords.join(', '),
  read: (text) => keywords.find((word) => `${word}` === text.toLowerCase()),
});

const wholeNumber = <F extends number | null>(
  min: number,
  max: number,
  fallback: F,
): Setting<number | F> => ({
  fallback,
  range: [min, max],
  accepts: `a whole number from ${min} to ${max}`,
  read: (text) => (/^\+?\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
});

const anyText = (maxLength: number): Setting<string | null> => ({
  fallback: null,
  maxLength,
  accepts: `up to ${maxLength} characters`,
  read: (text) => (text.length > maxLength ? undefined : text),
});

const flag: Setting<boolean> = {
  fallback: false,
  accepts: '',
  read: (text) => text.toLowerCase() !== 'false',
};

/** A list's items are separated by spaces or commas. */
const wordsOf = (text: string): string[] => text.match(/[^\s,]+/g) ?? [''];

const listOf = <T>(item: Setting<T>): Setting<T[] | null> => ({
  fallback: null,
  accepts: `a list of ${item.accepts}`,
  read(text) {
    const list = wordsOf(text).map(item.read);
    return list.includes(undefined) ? undefined : [...new Set(list as T[])];
  },
});

/** Separated by commas. A name left blank is generated. */
const names = (most: number): Setting<string[] | null> => ({
  fallback: null,
  accepts: `a list of up to ${most} different names of up to 60 characters`,
  read(text) {
    const list = text.split(',').map((name) => name.trim());
    const isBad = (name: string, at: number) =>
      name && (at >= most || name.length > 60 || list.indexOf(name) < at);
    return list.some(isBad) ? undefined : list;
  },
});

const control = keyword(
  [
    'daily',
    'share',
    'settings',
    'saves',
    'hint',
    'replay',
    'speed',
    'pause',
    'sound',
    'fullscreen',
    'language',
    'guide',
    'editor',
    'chronicle',
  ],
  null,
);

/** What `hide` can leave out. */
export type Control = NonNullable<typeof control.fallback>;

/** One misspelt word must not bring back all the other controls. */
const controls: Setting<Control[] | null> = {
  ...listOf(control),
  fallback: null,
  read: (text) => wordsOf(text).flatMap((word) => control.read(word) ?? []),
  ignored: (text) =>
    wordsOf(text)
      .filter((word) => !control.read(word))
      .join(' '),
};

const lang: Setting<string | null> = {
  fallback: null,
  accepts: 'a language tag, such as fr-CA',
  read(text) {
    try {
      return Intl.getCanonicalLocales(text.replaceAll('_', '-'))[0];
    } catch {
      return undefined;
    }
  },
};

const server: Setting<string | null> = {
  fallback: null,
  accepts: 'an address, such as wss://example.com/realm',
  read: (text) => (/^(ws|http)s?:\/\/[^\s/?#@][^\s?#@]*$/i.test(text) ? text : undefined),
};

/** The tag's attributes, by the name of their property. `settingsFor` adds the two that list the games. */
export const SETTINGS = {
  seed: anyText(1000),
  difficulty: keyword(['easy', 'normal', 'hard', 'master', 'classic'], 'normal'),
  preset: keyword(['skirmish', 'realm', 'classic'], 'realm'),
  rules: keyword(['original', 'siege'], 'original'),
  npcs: wholeNumber(1, 15, 3),
  neutrals: wholeNumber(0, 1000, 12 as number | null),
  gridWidth: wholeNumber(40, 10_000, 160),
  gridHeight: wholeNumber(40, 10_000, 100),
  turnDuration: wholeNumber(10, 5000, 200),
  hero: keyword(['knight', 'assassin', 'wizard'], null),
  mission: keyword([1, 2, 3, 4, 5, 6, 7, 8, 9, 'endless'], null),
  playerName: anyText(60),
  dukeNames: names(16),
  castleNames: names(1016),
  lang,
  theme: keyword(['light', 'dark', 'auto'], 'auto'),
  layout: keyword(['full', 'custom'], 'full'),
  hide: controls,
  autostart: flag,
  paused: flag,
  locked: flag,
  spectate: flag,
  storageKey: anyText(200),
  src: anyText(1e7),
  baseUrl: anyText(2000),
  server,
  room: anyText(64),
  players: wholeNumber(2, 8, 2),
  match: keyword(['coop', 'duel'], 'coop'),
};

/** The nearest difficulty in a game that has no `master` and no `classic`. */
export const plainLevel = (level: Settings['difficulty']): 'easy' | 'normal' | 'hard' =>
  level === 'master' ? 'hard' : level === 'classic' ? 'normal' : level;

/** Every attribute of a tag that has these games. The first game is the default. */
export function settingsFor(modes: readonly string[]) {
  const mode = keyword(modes, modes[0]);
  return { mode, modes: listOf(mode), ...SETTINGS };
}

export type Schema = ReturnType<typeof settingsFor>;
export type SettingName = keyof Schema;
export type Settings = { [Name in SettingName]: Schema[Name]['fallback'] };

export const SETTING_NAMES = Object.keys(settingsFor([])) as SettingName[];

export const attributeOf = (name: SettingName): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** An attribute's value: `null` when it is absent or blank, `undefined` when it is bad. */
export function readSetting<T>(setting: Setting<T>, text: string | null): T | null | undefined {
  if (text === null) return null;
  const trimmed = text.trim();
  // A flag is on when it is merely present.
  return trimmed || setting === flag ? setting.read(trimmed) : null;
}
