import { expect } from 'chai';
import { button, fixture, mountHtml, page, press, until } from '../support/index.js';
import { DUEL, THREE_CASTLES, WINNING_ATTACK } from '../support/scenarios.js';
import { playAndAutosave, replayOfDuel, urlOf } from './support.js';

const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content));
const mountWith = (content, attributes = 'autostart paused') =>
  mountHtml(`<dukes-of-the-realm id="tag" ${attributes}>
    <script type="application/json">${textOf(content)}</script>
  </dukes-of-the-realm>`);

describe('a child script of JSON', () => {
  it('is what Play and Play again start, with no settings or link to another map', async () => {
    const { tag, heard } = await mountWith({ ...DUEL, id: 'ford' }, '');
    await button('Settings').click();
    await page.getByRole('dialog').waitFor();
    expect([tag.src, await page.getByLabel(/seed/i).count()]).to.eql([null, 0]);
    await press('Escape');
    await button('Play').click();
    await until(() => tag.snapshot);
    await tag.dispatch(WINNING_ATTACK);
    tag.step(20);
    expect(heard('gameover')[0].scenario).to.equal('ford');
    await button('Play again').waitFor();
    expect(await button('Share this setup').count()).to.equal(0);
    await button('Play again').click();
    await until(() => heard('start').length === 2);
    expect(namesOfCastles(tag)).to.have.length(2).and.include('Montclair');
  });

  it('may be a save, a replay, or a scenario of another game', async () => {
    const first = await mountWith(DUEL, 'autostart paused storage-key="none"');
    first.tag.step(4);
    const saved = await mountWith(first.tag.exportGame());
    expect(saved.tag.snapshot.turn).to.equal(4);
    const replay = await mountWith(replayOfDuel());
    expect(await replay.tag.dispatch(WINNING_ATTACK)).to.eql({ ok: false, reason: 'replay' });
    const defense = await mountWith({ mode: 'defense', mission: 2 });
    expect(defense.tag.snapshot).to.include({ mode: 'defense', mission: 2 });
  });

  it('is resumed by `autostart` only while its text is the same', async () => {
    const first = await mountWith(DUEL);
    await playAndAutosave(first.tag, 5);
    first.container.remove();
    const other = await mountWith({ mode: 'conquest', ...THREE_CASTLES });
    expect([other.tag.snapshot.turn, namesOfCastles(other.tag).length]).to.eql([0, 3]);
    other.container.remove();
    expect((await mountWith(DUEL)).tag.snapshot.turn).to.equal(5);
  });

  it("is started again after a reload, in place of a campaign's own battle", async () => {
    const scenario = { mode: 'defense', mission: 1, id: 'siege' };
    const attributes = 'mode="defense" autostart paused';
    const first = await mountWith(scenario, attributes);
    await first.tag.dispatch({ type: 'startWave' });
    await playAndAutosave(first.tag, 5);
    first.container.remove();
    const { tag, heard } = await mountWith(scenario, attributes);
    expect(tag.snapshot.turn).to.equal(5);
    const lose = async () => {
      while (tag.snapshot.status === 'playing') {
        await tag.dispatch({ type: 'startWave' });
        tag.step(1000);
      }
    };
    await lose();
    await button(/again/).click();
    await until(() => heard('start').length === 2);
    await lose();
    expect(heard('gameover').map((detail) => detail.scenario)).to.eql(['siege', 'siege']);
  });

  it('may be added just after the tag', async () => {
    const tag = Object.assign(document.createElement('dukes-of-the-realm'), { autostart: true });
    fixture('').append(tag);
    await Promise.resolve();
    const script = { type: 'application/json', textContent: textOf(DUEL) };
    tag.append(Object.assign(document.createElement('script'), script));
    await tag.ready;
    expect(namesOfCastles(tag)).to.have.length(2);
  });

  it('gives way to `src`', async () => {
    const src = urlOf(textOf({ mode: 'conquest', ...THREE_CASTLES }));
    const { tag } = await mountWith(DUEL, `autostart paused src="${src}"`);
    expect(namesOfCastles(tag)).to.have.length(3);
  });

  for (const [text, code] of [
    ['', 'empty-file'],
    ['{ "mode": conquest }', 'not-json'],
    ['{ "mode": "conquest", "moat": 1 }', 'unknown-option'],
  ]) {
    it(`is reported at once as ${code}`, async () => {
      const { heard } = await mountWith(text, '');
      expect(heard('error').map((error) => error.code)).to.eql([code]);
      await page.getByRole('alert').waitFor();
    });
  }
});

function namesOfCastles(tag) {
  return tag.snapshot.castles.map(({ name }) => name);
}
