import { expect } from 'chai';
import { createGame, exportReplay, restoreGame } from '../../src/engine.ts';
import { button, mount, page, remount, until } from '../support/index.js';
import { DUEL } from '../support/scenarios.js';
import { playAndAutosave, urlOf } from './support.js';

const GAME = 'autostart paused seed="a"';
const namesOf = (items) => items.map(({ name }) => name);
const nameless = (text) => JSON.parse(text, (key, value) => (/name$/i.test(key) ? undefined : value));
const plain = createGame('conquest', { seed: 'a' }).snapshot();

describe('duke-names and castle-names', () => {
  it('name the player first, stay text, and leave the rest as the seed made them', async () => {
    const { tag } = await mount(`${GAME} duke-names=" <b>Ann</b> ,, Cy" castle-names="<i>Keep</i>, Ford"`);
    const { dukes, castles } = tag.snapshot;
    expect(namesOf(dukes)).to.eql(['<b>Ann</b>', plain.dukes[1].name, 'Cy', plain.dukes[3].name]);
    expect(namesOf(castles)).to.eql(['<i>Keep</i>', 'Ford', ...namesOf(plain.castles).slice(2)]);
    expect([castles[2].dukeName, tag.castleNames]).to.eql(['Cy', ['<i>Keep</i>', 'Ford']]);
    await page.getByText('<i>Keep</i>').first().waitFor();
  });

  it('name only rivals beside `player-name`', async () => {
    const { tag } = await mount(`${GAME} player-name="Me" duke-names="Ann, Me, Cy, Di"`);
    expect(namesOf(tag.snapshot.dukes)).to.eql(['Me', 'Ann', plain.dukes[2].name, 'Cy']);
  });

  it('keep the same rivals for a visitor who has chosen a name', async () => {
    const { tag } = await mount('paused duke-names="Ann, Bo"');
    await button('Settings').click();
    await page.getByLabel(/name/i).fill('Zed');
    await page.getByRole('dialog').locator('button.primary').click();
    await until(() => tag.snapshot);
    expect(namesOf(tag.snapshot.dukes).slice(0, 2)).to.eql(['Zed', 'Bo']);
  });

  it('are not repeated by a generated name', async () => {
    const [duke, lord, castle] = [plain.dukes[2].name, plain.castles[9].dukeName, plain.castles[5].name];
    const { tag } = await mount(`${GAME} duke-names="${duke}, ${lord}" castle-names="${castle}"`);
    const { castles } = tag.snapshot;
    expect([castles[0].dukeName, castles[1].dukeName, castles[0].name]).to.eql([duke, lord, castle]);
    expect(new Set(namesOf(castles)).size).to.equal(castles.length);
    expect(new Set(castles.map(({ dukeName }) => dukeName)).size).to.equal(castles.length);
  });

  it('change neither the map nor the play, and last through a replay', async () => {
    const { tag } = await mount(`${GAME} duke-names="Ann, Bo" castle-names="Keep"`);
    const game = createGame('conquest', { seed: 'a' });
    for (const each of [tag, game]) each.step(400);
    expect(nameless(tag.exportGame())).to.eql(nameless(game.serialize()));
    const { dukes, castles } = restoreGame(exportReplay(restoreGame(tag.exportGame()))).snapshot();
    expect([dukes[1].name, castles[0].name]).to.eql(['Bo', 'Keep']);
  });

  it('let an autosave be resumed under the names that it began with, and take the next game', async () => {
    const first = await mount(`${GAME} duke-names="Ann"`);
    await playAndAutosave(first.tag, 3);
    const { tag } = await remount(first, GAME);
    expect([tag.snapshot.turn, tag.snapshot.dukes[0].name]).to.eql([3, 'Ann']);
    tag.dukeNames = ['Bo', 'Cy'];
    await tag.newGame();
    expect(namesOf(tag.snapshot.dukes).slice(0, 2)).to.eql(['Bo', 'Cy']);
  });

  it('leave the daily map as a server ranks it, also when a link names its seed', async () => {
    const seed = 'daily-2030-01-02';
    const { tag } = await mount(`autostart paused seed="${seed}" duke-names="Ann, Bo" castle-names="Keep"`);
    expect(tag.exportGame()).to.equal(createGame('conquest', { seed }).serialize());
  });

  it("go before the names of the tag's scenario, and after those of a script", async () => {
    const scenario = { ...DUEL, dukes: ['classic', 'human'], names: ['Old', 'Older'] };
    const src = urlOf(JSON.stringify(scenario));
    const { tag } = await mount(`${GAME} src="${src}" duke-names="Ann" castle-names="Keep, Ford"`);
    const names = () => namesOf([...tag.snapshot.dukes, ...tag.snapshot.castles]);
    expect(names()).to.eql(['Old', 'Ann', 'Keep', 'Ford']);
    await tag.newGame(scenario);
    expect(names()).to.eql(['Old', 'Older', 'Keep', 'Montclair']);
  });

  it("name dukedom's duke and rivals, and change nothing else", async () => {
    const { tag } = await mount(`${GAME} mode="dukedom" duke-names="Ann, Bo, Cy"`);
    const { name, rivals } = tag.snapshot;
    expect([name, ...namesOf(rivals).slice(0, 2)]).to.eql(['Ann', 'Bo', 'Cy']);
    expect(nameless(tag.exportGame())).to.eql(nameless(createGame('dukedom', { seed: 'a' }).serialize()));
  });

  it('are ignored if bad, with an error that names the attribute', async () => {
    const { tag, heard } = await mount(`${GAME} castle-names="Keep, Keep"`);
    expect(heard('error')[0].message).to.match(/castle-names="Keep, Keep".*different names/);
    expect(tag.snapshot.castles).to.eql(plain.castles);
  });
});
