import { conquestRules } from './conquest/rules/index.ts';
import { conquestReader } from './conquest/rules/reader.ts';
import { defenseRules } from './defense/rules/index.ts';
import { defenseReader } from './defense/rules/reader.ts';
import { dukedomRules } from './dukedom/rules/index.ts';
import { dukedomReader } from './dukedom/rules/reader.ts';
import { questRules } from './quest/rules/index.ts';
import { questReader } from './quest/rules/reader.ts';

/** Every game that the engine entry can create and restore, by mode. */
export const GAMES = {
  conquest: { rules: conquestRules, reader: conquestReader },
  dukedom: { rules: dukedomRules, reader: dukedomReader },
  quest: { rules: questRules, reader: questReader },
  defense: { rules: defenseRules, reader: defenseReader },
};
