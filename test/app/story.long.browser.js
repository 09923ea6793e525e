import { expect } from 'chai';
import { violations } from '../support/axe.js';
import { button, fakeTime, mountHtml, page, setViewport } from '../support/index.js';
import { SMALLEST, SMALLEST_SIDEWAYS, WIDE } from '../support/sizes.js';
import { SALLY, storyOf, tagWith, WATCH } from './lessons.js';

for (const size of [WIDE, SMALLEST, SMALLEST_SIDEWAYS]) {
  it(`a story’s screens are accessible, with their main button in view, at ${size.width}×${size.height}`, async () => {
    await setViewport(size);
    const style = 'style="position: fixed; inset: 0; height: 100%"';
    const { tag } = await mountHtml(`<main><h1>Lesson</h1>${tagWith(storyOf(WATCH, SALLY), style)}</main>`);
    const press = async (locator) => {
      await locator.waitFor();
      expect(await violations(page)).to.deep.equal([]);
      const { y, height } = await locator.boundingBox();
      expect(y + height).to.be.at.most(size.height);
      await locator.click();
    };
    await press(button('Play'));
    await press(page.locator('dukes-story .primary'));
    tag.pause();
    await press(button('Begin'));
    tag.step(5);
    await press(button('Next chapter'));
    await press(button('Briefing'));
  });
}

it('stored progress that is damaged is reported, and what is whole is kept', async () => {
  fakeTime();
  const item = `dukes-of-the-realm:${JSON.stringify(['lessons', 'story:lesson'])}`;
  const wins = { format: 'dukes-of-the-realm-progress', version: 1, story: 'lesson', wins: [['watch', 7]] };
  localStorage.setItem(`${item}cut`, JSON.stringify({ text: JSON.stringify(wins).slice(0, 40) }));
  localStorage.setItem(`${item}whole`, JSON.stringify({ text: JSON.stringify(wins) }));
  const { heard } = await mountHtml(tagWith(storyOf(WATCH, SALLY)));
  await button('Play').click();
  await page.getByText('Best score: 7').waitFor();
  expect(heard('error').map(({ code }) => code)).to.deep.equal(['damaged-progress']);
});
