import { expect } from 'chai';
import { inspector } from '../../../support/fit.js';
import { button, mount, page, press } from '../../../support/index.js';

export const GAME = 'mode="dukedom" seed="a"';

const FIT = {
  scene: 'dukes-dukedom',
  parts: '.stocks, .side-panel, .side-panel :is(button, input, .row, p, .pages, .group)',
  overhang: 1,
  down: 3,
};

export const field = (name) => page.locator(`input[name=${name}]`);

/** Answers whatever is on show from the keyboard: an event with its first affordable choice, all else with Enter. */
export function answer({ snapshot: { event } }) {
  return press(event ? String(event.choices.findIndex(({ affordable }) => affordable) + 1) : 'Enter');
}

export async function finishYear(tag, turn = tag.snapshot.turn) {
  while (tag.snapshot.turn === turn) await answer(tag);
}

export async function playYear(tag) {
  const { turn } = tag.snapshot;
  await button('End year').click();
  await finishYear(tag, turn);
}

/**
 * Opens each panel in turn.
 * Lists what does not fit in each language, and what axe finds in the first or, with `audit`, in all.
 */
export async function panelFaults(size, languages, { audit, guide = false }) {
  const { tag } = await mount(`${GAME} ${guide ? '' : 'autostart'}`, { size });
  if (guide)
    await button('Play')
      .click()
      .then(() => page.locator('.guide').waitFor());
  const { faults, inspect } = inspector(page, languages, FIT);
  await field('food').fill('x');
  await inspect(true);
  await button('Feed all').click();
  for (const tab of await page.locator('.tab:visible').all()) {
    await tab.click();
    await inspect(false);
  }
  await button(/Attack: The King/).click();
  await inspect(audit);
  await button('To war').click();
  const seen = new Set(['plan']);
  while (
    !['event', 'war', 'summary', ...(size.width < 1000 ? ['state'] : [])].every((panel) => seen.has(panel))
  ) {
    const { phase } = tag.snapshot;
    expect(phase).not.to.equal('over');
    const panel = (await page.locator('.side-panel > *').getAttribute('data-page')) ?? phase;
    if (!seen.has(panel)) await inspect(audit);
    seen.add(panel);
    await (panel === 'war' ? press('2') : answer(tag));
  }
  return faults;
}
