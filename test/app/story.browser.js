import { expect } from 'chai';
import { button, fakeTime, mount, mountHtml, page, until } from '../support/index.js';
import { WINNING_ATTACK } from '../support/scenarios.js';
import { SALLY, storyOf, tagWith, WATCH } from './lessons.js';

const LESSON = storyOf(WATCH, SALLY);
const chapter = (name) => page.locator('dukes-story li').filter({ hasText: name });

/** Each chapter's stage, in order. */
async function stages() {
  await page.locator('dukes-story li').first().waitFor();
  return (await page.locator('dukes-story li').elements()).map(({ classList }) => classList[1]);
}

/** A visit to a page with this story, as far as the story's own page. */
async function visit(story, before) {
  before?.tag.remove();
  const mounted = await mountHtml(tagWith(story));
  await button('Play').click();
  await stages();
  return mounted;
}

async function winWatch({ tag }) {
  await chapter('watch').getByRole('button').click();
  await button('Begin').click();
  tag.step(5);
  await page.getByText('The sun is up.').waitFor();
}

it('winning a chapter opens the next, and the last one tells the story’s end', async () => {
  fakeTime();
  const mounted = await visit(LESSON);
  expect(await stages()).to.deep.equal(['open', 'closed']);
  await winWatch(mounted);
  await button('Chapters').click();
  expect(await stages()).to.deep.equal(['won', 'open']);
  expect(await chapter('watch').textContent()).to.include('Best score: 999,996');
  await chapter('sally').getByRole('button').click();
  await page.getByText('Take Montclair').waitFor();
  await mounted.tag.dispatch(WINNING_ATTACK);
  mounted.tag.step(30);
  await button('Chapters').click();
  await page.getByText('So ends the lesson.').waitFor();
  expect(await stages()).to.deep.equal(['won', 'won']);
});

it('a win leads straight on to the next chapter', async () => {
  fakeTime();
  const mounted = await visit(LESSON);
  await winWatch(mounted);
  await button('Next chapter').click();
  await page.getByText('Take Montclair').waitFor();
});

it('progress outlasts the visit, and an author’s adding and moving of chapters', async () => {
  fakeTime();
  const first = await visit(LESSON);
  await winWatch(first);
  await visit(storyOf({ mode: 'quest' }, SALLY, WATCH, { mode: 'dukedom' }), first);
  expect(await stages()).to.deep.equal(['open', 'closed', 'won', 'open']);
});

it('a chapter that is continued in a later visit still counts, and leads back to its story', async () => {
  fakeTime();
  const first = await visit(LESSON);
  await chapter('watch').getByRole('button').click();
  await button('Begin').click();
  first.tag.step(3);
  first.tag.remove();
  const { tag } = await mountHtml(tagWith(LESSON));
  await button('Continue').click();
  await until(() => tag.snapshot?.turn === 3);
  tag.step(2);
  await button('Chapters').click();
  expect(await stages()).to.deep.equal(['won', 'open']);
});

it('progress goes to a file, and from there into another browser', async () => {
  fakeTime();
  const first = await visit(LESSON);
  await winWatch(first);
  await button('Chapters').click();
  const file = await button('Export progress').download();
  first.tag.remove();
  const { tag } = await mount('storage-key="none"');
  await tag.importGame(JSON.stringify(LESSON));
  expect(await stages()).to.deep.equal(['open', 'closed']);
  await button('Import progress').chooseFile(file.text);
  await page.locator('dukes-story .won').waitFor();
});

it('a fault in any chapter is told at once, with its chapter', async () => {
  const { heard } = await mountHtml(tagWith(storyOf(WATCH, { mode: 'quest', heroe: 'wizard' })));
  await page.getByText('Chapter 2: There is no setting called “heroe”.').waitFor();
  expect(heard('error')[0].code).to.equal('unknown-option');
});

it('only a tag that offers every game offers the Chronicle', async () => {
  for (const attributes of ['modes="conquest quest"', 'hide="chronicle"', 'locked']) {
    const { tag } = await mount(attributes);
    await button('Play').waitFor();
    expect(await button('Chronicle').count(), attributes).to.equal(0);
    tag.remove();
  }
  await mount();
  await button('Chronicle').click();
  expect((await stages()).length).to.be.at.least(10);
});
