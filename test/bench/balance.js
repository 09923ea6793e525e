// Plays the games behind docs/opponents.md.
// node --import tsx test/bench/balance.js [--seeds 200] [--preset skirmish] [--rules siege] [section…]
import { parseArgs } from 'node:util';
import demo from '../../demo/bot.js';
import { LEVELS } from '../../src/games/conquest/npc/traits.ts';
import { TROOPS } from '../../src/games/conquest/rules/types.ts';
import { duel, fourDukes } from './matches.js';
import expander from './styles/expander.js';
import rusher from './styles/rusher.js';
import turtle from './styles/turtle.js';
import warlord from './styles/warlord.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '200' },
    preset: { type: 'string', default: 'skirmish' },
    rules: { type: 'string', multiple: true, default: ['original', 'siege'] },
  },
});
const seeds = [...Array(Number(values.seeds)).keys()];

for (const rules of values.rules) {
  const report = (name, result) => console.log(rules, name, JSON.stringify(result));
  const match = (first, name, second = name) =>
    report(`${first} against ${name}`, duel(first, second, seeds, { rules, preset: values.preset }));
  const sections = {
    levels() {
      match('hard', 'classic');
      match('hard', 'normal');
      match('normal', 'easy');
    },
    depth() {
      match('hard', 'hard');
      if (rules !== 'siege') return;
      for (const troop of TROOPS) match('hard', `${troop} only`, { ...LEVELS.hard, troops: [troop] });
      match('hard', 'no levels', { ...LEVELS.hard, patience: 0 });
    },
    styles() {
      const bots = { rusher, turtle, expander, demo, warlord };
      for (const [name, bot] of Object.entries(bots)) match('hard', name, bot);
    },
    four() {
      for (const level of Object.keys(LEVELS)) report(`four ${level}`, fourDukes(level, seeds, rules));
    },
  };
  for (const name of positionals.length ? positionals : Object.keys(sections)) sections[name]();
}
