// The least that a game gives the page. A real game keeps each of these elements in a file of its own.
import { html } from 'lit';
import { startGame } from '../../src/engine/play.ts';
import { GameElement } from '../../src/ui/game-element.ts';
import { Guide } from '../../src/ui/help/guide.ts';
import { Hint } from '../../src/ui/help/hint.ts';
import { Sound } from '../../src/ui/help/sound.ts';
import { wellReader, wellRules } from './rules.js';

class WellScene extends GameElement {
  render() {
    return html`<p>${this.t('well.trough', { count: this.snapshot.turn })}</p>
      <button class="draw" @click=${() => this.store.dispatch({ type: 'draw' })}>${this.t('well.draw')}</button>`;
  }

  press(key) {
    if (key === '1') this.store.dispatch({ type: 'draw' });
    return key === '1';
  }

  enter() {
    this.querySelector('button').focus();
  }
}

class WellSummary extends GameElement {
  render() {
    return this.t('well.summary', { count: this.snapshot.turn });
  }
}

class WellGuide extends Guide {
  steps(now, start) {
    return [{ key: 'well.guide', done: now.turn > start.turn, ring: '.draw' }];
  }
}

class WellHint extends Hint {
  describe() {
    return { text: this.t('well.hint') };
  }
}

class WellSound extends Sound {
  cue() {
    return 'gain';
  }
}

/** Stands in for an `import()`. */
const lazy = (value) => async () => ({ default: value });

export default {
  rules: wellRules,
  reader: async () => wellReader,
  strings: ['well'],
  publicEvents: ['splash'],
  setup: { fields: ['seed'], options: ({ seed }, given) => ({ seed, ...given }) },
  view: {
    elements: { 'dukes-well': WellScene },
    scene: () => html`<dukes-well></dukes-well>`,
    backdrop: { game: () => startGame(wellRules, { seed: 'title' }), picture: () => html`<p>~~~</p>` },
    summary: lazy(WellSummary),
  },
  help: {
    guide: lazy(WellGuide),
    hint: lazy(WellHint),
    sound: lazy(WellSound),
    manual: lazy({ paragraphs: ['well.manual'], keys: [[['1'], 'well.draw']] }),
  },
};
