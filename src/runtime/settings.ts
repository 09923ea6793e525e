import { MODES, type Mode } from '../games/index.ts';

/** How one attribute is read. `read` gives `undefined` for a value that it does not accept. */
export interface Setting<T> {
  fallback: T;
  read(text: string): T | undefined;
  keywords?: readonly (string | number)[];
  range?: readonly [min: number, max: number];
  /** The greatest length of a text. */
  most?: number;
}

const keyword = <K extends string | number, F extends K | null>(
  keywords: readonly K[],
  fallback: F,
): Setting<K | F> => ({
  fallback,
  keywords,
  read: (text) => keywords.find((word) => `${word}` === text.toLowerCase()),
});

const whole = <F extends number | null>(min: number, max: number, fallback: F): Setting<number | F> => ({
  fallback,
  range: [min, max],
  read: (text) => (/^\+?\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined),
});

const words = (most: number): Setting<string | null> => ({
  fallback: null,
  most,
  read: (text) => (text.length > most ? undefined : text),
});

const flag: Setting<boolean> = {
  fallback: false,
  read: (text) => text.toLowerCase() !== 'false',
};

const mode = keyword(MODES, MODES[0]!);

const modes: Setting<Mode[] | null> = {
  fallback: null,
  read(text) {
    const list = (text.match(/[^\s,]+/g) ?? ['']).map(mode.read);
    return list.includes(undefined) ? undefined : [...new Set(list as Mode[])];
  },
};

const lang: Setting<string | null> = {
  fallback: null,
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
  read: (text) => (/^(ws|http)s?:\/\/[^\s/?#@][^\s?#@]*$/i.test(text) ? text : undefined),
};

/** Every attribute, by the name of its property. */
export const SETTINGS = {
  mode,
  modes,
  seed: words(1000),
  difficulty: keyword(['easy', 'normal', 'hard', 'classic'], 'normal'),
  preset: keyword(['skirmish', 'realm', 'classic'], 'realm'),
  rules: keyword(['original', 'siege'], 'original'),
  npcs: whole(1, 15, 3),
  neutrals: whole(0, 1000, 12 as number | null),
  gridWidth: whole(40, 10_000, 160),
  gridHeight: whole(40, 10_000, 100),
  turnDuration: whole(10, 5000, 200),
  hero: keyword(['knight', 'assassin', 'wizard'], null),
  mission: keyword([1, 2, 3, 4, 5, 6, 7, 8, 9, 'endless'], null),
  playerName: words(60),
  lang,
  theme: keyword(['light', 'dark', 'auto'], 'auto'),
  autostart: flag,
  paused: flag,
  locked: flag,
  spectate: flag,
  storageKey: words(200),
  src: words(1e7),
  baseUrl: words(2000),
  server,
  room: words(64),
  players: whole(2, 8, 2),
  match: keyword(['coop', 'duel'], 'coop'),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['fallback'] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const attributeOf = (name: SettingName): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** An attribute's value: `null` when it is absent or blank, `undefined` when it is bad. */
export function readSetting<Name extends SettingName>(
  name: Name,
  text: string | null,
): Settings[Name] | null | undefined {
  const setting = SETTINGS[name] as Setting<Settings[Name]>;
  return text === null || (!text.trim() && setting !== flag) ? null : setting.read(text.trim());
}
