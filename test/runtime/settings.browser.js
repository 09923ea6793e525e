import { expect } from 'chai';
import { readSetting } from '../../src/runtime/settings.ts';

const read = (name, texts) => texts.map((text) => readSetting(name, text));

describe('attributes', () => {
  it('take a number that is whole and within its range', () => {
    expect(read('npcs', [' 15 ', '1', '+2'])).to.deep.equal([15, 1, 2]);
    for (const bad of ['0', '16', '2.5', '1e1', '-1', '3 dukes'])
      expect(readSetting('npcs', bad), bad).to.equal(undefined);
  });

  it('take a flag as on unless it is absent or "false"', () => {
    expect(read('paused', ['', 'true', ' FALSE ', null])).to.deep.equal([true, true, false, null]);
  });

  it('count a blank value as none', () => {
    for (const name of ['seed', 'npcs', 'theme']) expect(readSetting(name, ' '), name).to.equal(null);
  });

  it('read a language tag as people write it', () => {
    expect(read('lang', ['FR_ca', 'not a tag'])).to.deep.equal(['fr-CA', undefined]);
  });

  it('separate modes by spaces or commas', () => {
    expect(read('modes', ['Conquest, conquest', 'conquest chess'])).to.deep.equal([['conquest'], undefined]);
  });
});
