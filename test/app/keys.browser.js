import { expect } from 'chai';
import { gameKey } from '../../src/app/keys.ts';

function press(init, tag = 'div') {
  const target = document.createElement(tag);
  let read;
  target.addEventListener('keydown', (event) => (read = gameKey(event)));
  target.dispatchEvent(new KeyboardEvent('keydown', init));
  return read;
}

describe('keys', () => {
  it('reads digits by their place, on any layout', () => {
    expect(press({ key: '&', code: 'Digit1' })).to.equal('1');
    expect(press({ key: '+', code: 'Digit1' })).to.equal('1');
    expect(press({ key: 'End', code: 'Numpad1' })).to.equal('1');
    expect(press({ key: ',', code: 'NumpadDecimal' })).to.equal('.');
  });

  it("finds AZERTY's minus on the 6 key", () => {
    expect(press({ key: '-', code: 'Digit6' })).to.equal('-');
  });

  it('leaves shortcuts and Tab to the browser', () => {
    for (const held of ['ctrlKey', 'altKey', 'metaKey'])
      expect(press({ key: '1', code: 'Digit1', [held]: true })).to.equal(null);
    expect(press({ key: 'Tab' })).to.equal(null);
  });

  it('leaves typing to fields, and Enter and Space to buttons', () => {
    expect(press({ key: '1', code: 'Digit1' }, 'input')).to.equal(null);
    expect(press({ key: ' ' }, 'button')).to.equal(null);
    expect(press({ key: ' ' })).to.equal(' ');
  });
});
