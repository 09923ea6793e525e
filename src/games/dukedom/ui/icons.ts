import dice from 'game-icon:dice-six-faces-five/small';
import hearts from 'game-icon:hearts/small';
import histogram from 'game-icon:histogram/small';
import hourglass from 'game-icon:hourglass/small';
import person from 'game-icon:person/small';
import scales from 'game-icon:scales/small';
import sprout from 'game-icon:sprout/small';
import wheat from 'game-icon:wheat/small';
import { CROWN, SWORD } from '../../../ui/glyphs.ts';

const FURROWS = 'M130 110h70L120 420H0zm100 0h52l44 310H186zm82 0h70l130 310H392z';
const DOCUMENT = 'M96 48h320v416H96zm56 72v40h208v-40zm0 104v40h208v-40zm0 104v40h136v-40z';

/** The label of each is the string `steward.<name>`. */
export const ICONS = {
  grain: wheat,
  land: FURROWS,
  peasants: person,
  peasantAttitude: hearts,
  kingAttitude: CROWN,
  age: hourglass,
  rival: SWORD,
  fields: sprout,
  market: scales,
  court: CROWN,
  dice,
  war: SWORD,
  charts: histogram,
  report: DOCUMENT,
};
