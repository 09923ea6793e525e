import dice from 'game-icon:dice-six-faces-five/small';
import peasantAttitude from 'game-icon:hearts/small';
import charts from 'game-icon:histogram/small';
import age from 'game-icon:hourglass/small';
import peasants from 'game-icon:person/small';
import market from 'game-icon:scales/small';
import fields from 'game-icon:sprout/small';
import grain from 'game-icon:wheat/small';
import { CROWN as kingAttitude, SWORD as rival } from '../../../ui/glyphs.ts';

const land = 'M130 110h70L120 420H0zm100 0h52l44 310H186zm82 0h70l130 310H392z';
const report = 'M96 48h320v416H96zm56 72v40h208v-40zm0 104v40h208v-40zm0 104v40h136v-40z';

/** Each is named by the string `steward.<name>`. */
export const SIGNS = {
  grain,
  land,
  peasants,
  peasantAttitude,
  kingAttitude,
  age,
  rival,
  fields,
  market,
  court: kingAttitude,
  dice,
  war: rival,
  charts,
  report,
};
