import { expect } from 'chai';
import castle from 'game-icon:castle';
import theme from '../../src/app/theme.css';
import './fixture/src/index.ts';

describe('sources, served without a build', () => {
  const keep = document.createElement('test-keep');

  it('import icons as text, and CSS as styles', () => {
    expect(castle).to.match(/^M\d/);
    expect(theme.cssText).to.contain('var(--dukes-accent');
  });

  it('load a language by its name', async () => {
    expect(keep.english.hail).to.equal('Hail');
    expect((await keep.words('fr')).default.hail).to.equal('Salut à vous');
  });

  it('get localforage as a module', async () => {
    const { default: storage } = await keep.storage();
    await storage.setItem('gold', 7);
    expect(await storage.getItem('gold')).to.equal(7);
  });
});
