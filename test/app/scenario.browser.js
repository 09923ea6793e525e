import { expect } from 'chai';
import { button, fakeTime, mount, mountHtml, page, passTime } from '../support/index.js';
import { WINNING_ATTACK } from '../support/scenarios.js';
import { SALLY, tagWith, WATCH } from './lessons.js';

const shown = (text) => page.getByText(text).first().waitFor();
const bar = () => page.locator('dukes-goal-bar').textContent();

it('the title screen names a scenario, its briefing holds the clock, and a win tells its epilogue', async () => {
  fakeTime();
  const { tag, heard } = await mountHtml(tagWith(WATCH));
  await page.getByRole('heading', { name: 'The <i>watch</i>' }).waitFor();
  await button('Play').click();
  await shown('Dawn is near.');
  await shown('Goal: Keep a castle until turn 5');
  await passTime(1000);
  expect(tag.snapshot.turn).to.equal(0);
  await button('Begin').click();
  tag.step(3);
  await shown('3 of 5 turns');
  expect(await bar()).to.include('Torches on the road!');
  tag.step(2);
  await shown('Goal met: Keep a castle until turn 5');
  await shown('The sun is up.');
  expect(heard('gameover')[0]).to.include({ outcome: 'won', scenario: 'watch' });
});

it('a missed deadline is a defeat that says what was missed, and Play again restarts an imported scenario', async () => {
  fakeTime();
  const { tag } = await mount();
  await tag.importGame(JSON.stringify({ ...SALLY, id: undefined }));
  await shown('Deadline: Turn 30');
  expect(await page.locator('.prize').getAttribute('data-castle')).to.equal('1');
  tag.step(30);
  await page.getByRole('heading', { name: 'Defeat' }).waitFor();
  await shown('Goal missed: Take Montclair');
  await shown('0 of 1 castle · Time ran out (Turn 30)');
  expect(await page.getByText('Montclair is yours.').count()).to.equal(0);
  await button('Play again').click();
  await page.locator('dukes-ending').waitFor({ state: 'detached' });
  expect([tag.snapshot.turn, tag.snapshot.scenario.title]).to.deep.equal([0, 'The sally']);
});

it('Play again restarts a scenario that was loaded from a save, without its file', async () => {
  fakeTime();
  const { tag, heard } = await mount();
  await tag.importGame(JSON.stringify(SALLY));
  tag.step(5);
  await tag.save('midway');
  await tag.newGame();
  await tag.load('midway');
  tag.step(25);
  await button('Play again').click();
  await page.locator('dukes-ending').waitFor({ state: 'detached' });
  expect(tag.snapshot.turn).to.equal(0);
  await tag.dispatch(WINNING_ATTACK);
  tag.step(30);
  await shown('Montclair is yours.');
  expect(heard('gameover').map(({ scenario }) => scenario)).to.deep.equal(['sally', 'sally']);
});

it('a scenario’s texts follow the language', async () => {
  const { tag } = await mountHtml(tagWith(WATCH));
  tag.lang = 'fr';
  await page.getByRole('heading', { name: 'Le guet' }).waitFor();
});

it('How to play quotes a scenario’s own figures', async () => {
  const { tag } = await mount();
  await tag.newGame({ mode: 'quest', numbers: { keyChance: 77 } });
  await button('Menu').click();
  await button('How to play').click();
  await shown(/77/);
});
