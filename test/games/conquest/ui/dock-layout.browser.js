import { checkDockLayout } from './dock-layout.js';

describe('the dock', () => {
  it('leaves the map in place, and holds every button at 44 px', () =>
    checkDockLayout({ width: 640, height: 480 }));
});
