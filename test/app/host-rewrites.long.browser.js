import { expect } from 'chai';
import { button, frames, mount, mountHtml, page, until } from '../support/index.js';

const offered = () => page.locator('dukes-title .modes button').allTextContents();
const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

/** Gives the tag exactly the attributes that a server sent. Libraries differ in whether they first set or remove. */
async function morph(tag, sent, { removeFirst = false } = {}) {
  const set = () => Object.entries(sent).forEach(([name, value]) => tag.setAttribute(name, value));
  const remove = () => tag.getAttributeNames().forEach((name) => name in sent || tag.removeAttribute(name));
  for (const step of removeFirst ? [remove, set] : [set, remove]) step();
  await frames();
}

async function reignOn(attributes) {
  const mounted = await mount(`storage-key="none" ${attributes}`);
  const sent = attributesOf(mounted.tag);
  await button('Dukedom').click();
  await page.locator('dukes-estate').waitFor();
  await button('Play').click();
  await button('End year').waitFor();
  return { ...mounted, sent };
}

describe('a morphing refresh', () => {
  for (const attributes of ['', 'mode="conquest" modes="conquest dukedom"']) {
    it(`keeps the game that the player chose, on a tag with ${attributes || 'no mode'}`, async () => {
      const { tag, sent, heard } = await reignOn(attributes);
      const game = tag.exportGame();
      for (const removeFirst of [false, true]) {
        await morph(tag, sent, { removeFirst });
        expect([tag.mode, tag.getAttribute('mode'), tag.exportGame()]).to.eql(['dukedom', 'dukedom', game]);
      }
      expect(heard('start')).to.have.length(1);
    });
  }

  it('follows a `mode` that the server has changed', async () => {
    const { tag, sent } = await reignOn('');
    await morph(tag, { ...sent, mode: 'quest' });
    await until(() => tag.snapshot === null);
    expect(tag.mode).to.equal('quest');
  });

  it('neither ends a pause nor brings back one that the player ended', async () => {
    for (const [attributes, control, paused] of [
      ['', 'Pause', true],
      ['paused', 'Resume', false],
    ]) {
      const { tag, container } = await mount(`autostart storage-key="none" preset="skirmish" ${attributes}`);
      const sent = attributesOf(tag);
      await button(control).click();
      await morph(tag, sent);
      expect([tag.paused, tag.hasAttribute('paused'), tag.running]).to.eql([paused, paused, !paused]);
      tag.paused = !paused;
      await frames();
      expect(attributesOf(tag)).to.eql(sent);
      container.remove();
    }
  });
});

describe('a script', () => {
  for (const [what, attributes, change] of [
    ['removes `mode`', '', (tag) => tag.removeAttribute('mode')],
    [
      'sets the first `mode` again',
      'mode="conquest" modes="conquest dukedom"',
      (tag) => (tag.mode = 'conquest'),
    ],
  ]) {
    it(`that ${what} leaves the player's game`, async () => {
      const { tag, sent } = await reignOn(attributes);
      change(tag);
      await until(() => tag.snapshot === null);
      expect([tag.mode, attributesOf(tag)]).to.eql(['conquest', sent]);
    });
  }
});

describe('a copy of the page', () => {
  it('opens on the game that the player chose, with the others still on offer', async () => {
    const first = await reignOn('');
    const html = first.container.innerHTML;
    first.container.remove();
    const { tag } = await mountHtml(html);
    expect(tag.mode).to.equal('dukedom');
    expect(await offered()).to.eql(['Conquest', 'Dukedom', 'Quest', 'Defense']);
    await morph(tag, first.sent);
    expect(tag.mode).to.equal('dukedom');
  });

  it('replaces a shadow root that was saved with it', async () => {
    const { container } = await mountHtml('');
    container.setHTMLUnsafe(
      '<dukes-of-the-realm><template shadowrootmode="open"><button>Play</button></template></dukes-of-the-realm>',
    );
    const tag = container.firstChild;
    await tag.ready;
    await button('Play').click();
    await until(() => tag.snapshot);
  });
});

it("a page's translator is told to leave the game's text alone", async () => {
  await mount('autostart paused');
  expect((await button('Menu').element()).getRootNode().host.translate).to.equal(false);
});
