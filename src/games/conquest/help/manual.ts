import type { Manual } from '../../../runtime/game-module.ts';

const manual: Manual = {
  paragraphs: [
    'manual.goal',
    'manual.castles',
    'manual.training',
    'manual.battles',
    'manual.characters',
    'manual.buttons',
    'manual.siege',
  ],
  keys: [
    [['key.arrows'], 'manual.select'],
    [['1', '2', '3'], 'manual.train'],
    [['0'], 'manual.upgrade'],
    [['.'], 'manual.cancel'],
    [['S'], 'manual.send'],
    [['Q'], 'manual.share'],
    [['key.enter'], 'manual.attack'],
    [['A'], 'manual.all'],
    [['X'], 'manual.add'],
    [['T'], 'manual.standing'],
    [['R'], 'manual.rally'],
    [['+', '-'], 'manual.zoom'],
  ],
};

export default manual;
