import { expect } from 'chai';
import { button, mount, page, remount, stub, until } from '../support/index.js';
import { DUEL, WINNING_ATTACK } from '../support/scenarios.js';
import { outcome, playAndAutosave } from './support.js';

/** Puts `value` in the place of every stored game. */
const overwriteSaves = (value) =>
  new Promise((resolve) => {
    indexedDB.open('dukes-of-the-realm').onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction('saves', 'readwrite');
      const saves = transaction.objectStore('saves');
      saves.getAllKeys().onsuccess = ({ target }) => target.result.forEach((key) => saves.put(value, key));
      transaction.oncomplete = () => resolve(database.close());
    };
  });

describe('the autosave', () => {
  it('is known to `localStorage` at every moment of its way into the database', async () => {
    const itemsLeft = [];
    const { removeItem } = Storage.prototype;
    stub(Storage.prototype, 'removeItem', function (name) {
      removeItem.call(this, name);
      itemsLeft.push(this.length);
    });
    const { tag } = await mount('autostart paused');
    await playAndAutosave(tag, 1);
    expect(itemsLeft).to.eql([1]);
  });

  it('is resumed by `autostart` only for the same setup', async () => {
    const first = await mount('autostart paused seed="a"');
    await playAndAutosave(first.tag, 12);
    const second = await remount(first, 'autostart paused seed="b"');
    expect(second.tag.snapshot.turn).to.equal(0);
    await playAndAutosave(second.tag, 5);
    const third = await remount(second, 'autostart paused seed="a"');
    expect(third.tag.snapshot.turn).to.equal(12);
  });

  it('of a game that has ended leaves nothing to continue', async () => {
    const first = await mount('paused');
    await first.tag.newGame(DUEL);
    await playAndAutosave(first.tag, 1);
    await first.tag.dispatch(WINNING_ATTACK);
    first.tag.step(200);
    await until(() => first.tag.snapshot.status === 'over' && !localStorage.length);
    await remount(first, 'paused');
    expect(await button('Continue').count()).to.equal(0);
  });
});

describe('a slot', () => {
  it('takes the game as it stands, or the new one that was asked for before it', async () => {
    const { tag } = await mount('autostart paused seed="old"');
    tag.step(3);
    const savingBefore = tag.save('before');
    tag.step(4);
    await Promise.all([savingBefore, tag.newGame({ seed: 'new' }), tag.save('after')]);
    async function stateIn(slot) {
      await tag.load(slot);
      return JSON.parse(tag.exportGame()).state;
    }
    expect(await stateIn('before')).to.include({ seed: 'old', turn: 3 });
    expect(await stateIn('after')).to.include({ seed: 'new', turn: 0 });
  });

  it('is saved over by name only once the player has been asked', async () => {
    const { tag } = await mount('autostart paused preset="skirmish"');
    await tag.save('mine');
    tag.step(7);
    await button('Load').click();
    await page.getByRole('textbox').fill(' mine');
    await page.getByRole('textbox').press('Enter');
    await page.getByText('That name is taken').waitFor();
    expect(await button(/^mine.*Turn 0/).count()).to.equal(1);
    await button('Replace').click();
    await button(/^mine.*Turn 7/).waitFor();
  });

  it('keeps each other game that the Save button finds in it, and no copy of the same game', async () => {
    const { tag } = await mount('autostart paused preset="skirmish"');
    async function quickSave(turns) {
      tag.step(turns);
      await button('Save').click();
      await tag.save('marks the end of the queue');
    }
    for (const turns of [11, 22]) {
      await quickSave(turns);
      await quickSave(100);
      await tag.newGame();
    }
    await quickSave(3);
    await page.locator('.note', { hasText: 'is kept under Load' }).waitFor();
    await button('Load').click();
    await button(/^Quick save/)
      .first()
      .waitFor();
    const entries = await button(/^Quick save/).allTextContents();
    expect(entries.map((text) => /Turn (\d+) ·/.exec(text)[1])).to.eql(['3', '122', '111']);
  });

  it('cannot be loaded while empty, or saved with a blank name', async () => {
    const { tag } = await mount('autostart paused');
    expect(await outcome(tag.load('never'))).to.equal('no-save');
    expect(await outcome(tag.save(' '))).to.equal('bad-slot');
  });

  it('that is damaged is named as such, spares the game in play, and can be deleted', async () => {
    const { tag } = await mount('autostart paused');
    await playAndAutosave(tag, 4);
    await tag.save('mine');
    const playing = tag.exportGame();
    await overwriteSaves({ text: playing.slice(0, 99), savedAt: 1e99 });
    expect(await outcome(tag.load('mine'))).to.equal('truncated');
    await overwriteSaves(7);
    expect(await outcome(tag.load('mine'))).to.equal('damaged-entry');
    expect(tag.exportGame()).to.equal(playing);
    await button('Load').click();
    await button('Delete mine').click();
    await button('Delete?').click();
    await button(/^mine/).waitFor({ state: 'detached' });
    expect(await outcome(tag.load('mine'))).to.equal('no-save');
  });
});

describe('a file', () => {
  it('takes a game and brings it back, even where saving is off; a bad one changes nothing', async () => {
    const { tag } = await mount('autostart paused storage-key="none"');
    tag.step(25);
    await button('Load').click();
    const { name, text } = await button('Export to a file').download();
    expect(name).to.equal('dukes-conquest-25.json');
    expect(text).to.equal(tag.exportGame());

    tag.step(5);
    await button('Import a file').chooseFile(text.slice(0, -40));
    await page.getByText('its end is missing').first().waitFor();
    await button('Import a file').chooseFile('{ "mode": "chess" }');
    await page.getByText('“chess”. Expected: conquest').first().waitFor();
    expect(tag.snapshot.turn).to.equal(30);

    let opened;
    tag.addEventListener('dukes-start', () => (opened = tag.exportGame()));
    await button('Import a file').chooseFile(text);
    expect(await until(() => opened)).to.equal(text);
  });
});
