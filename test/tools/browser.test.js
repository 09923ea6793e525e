import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ensureBrowser, findBrowser } from '../../src/tools/browser.mjs';

const PLAYWRIGHTS = '/cache/playwright/chrome';

/** A computer that has these programs, and on which each of `installs` (a word of a command) adds one. */
function computerWith(programs, { installs = {}, ...traits } = {}) {
  const commands = [];
  const said = [];
  const run = (command) => {
    commands.push(command.join(' '));
    const word = Object.keys(installs).find((word) => command.includes(word));
    if (word) programs.push(installs[word]);
    return Boolean(word);
  };
  return {
    ...{
      platform: 'linux',
      env: { PATH: '/a:/b' },
      root: false,
      debian: false,
      playwrightBrowser: PLAYWRIGHTS,
    },
    isProgram: (path) => programs.includes(path),
    say: (message) => said.push(message),
    ...{ run, commands, said, ...traits },
  };
}

test('CHROME_PATH comes before PATH, and PATH before the usual places', () => {
  const programs = ['/usr/bin/google-chrome', '/b/microsoft-edge', '/mine'];
  assert.equal(
    findBrowser(computerWith(programs, { env: { PATH: '/a:/b', CHROME_PATH: '/mine' } })),
    '/mine',
  );
  assert.equal(findBrowser(computerWith(programs)), '/b/microsoft-edge');
  assert.equal(findBrowser(computerWith(programs, { env: {} })), '/usr/bin/google-chrome');
});

test('a CHROME_PATH that leads nowhere is reported, and the search goes on', () => {
  const computer = computerWith(['/usr/bin/chromium'], { env: { CHROME_PATH: '/gone' } });
  assert.equal(findBrowser(computer), '/usr/bin/chromium');
  assert.match(computer.said[0], /CHROME_PATH is "\/gone"/);
});

test('the usual places of macOS and Windows are searched', () => {
  const chrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  assert.equal(findBrowser(computerWith([chrome], { platform: 'darwin' })), chrome);
  const edge = 'C:\\Apps\\Microsoft\\Edge\\Application\\msedge.exe';
  const env = { 'PROGRAMFILES(X86)': 'C:\\Apps' };
  assert.equal(findBrowser(computerWith([edge], { platform: 'win32', env })), edge);
});

test('nothing is installed beside a browser that is already there', () => {
  const computer = computerWith([PLAYWRIGHTS], { debian: true, root: true });
  assert.equal(ensureBrowser(computer), PLAYWRIGHTS);
  assert.deepEqual([computer.commands, computer.said], [[], []]);
});

test('with no browser, Debian’s is announced and installed', () => {
  const computer = computerWith([], { debian: true, root: true, installs: { '-y': '/usr/bin/chromium' } });
  assert.equal(ensureBrowser(computer), '/usr/bin/chromium');
  assert.match(computer.said[0], /No Chrome, Chromium or Edge was found/);
  assert.match(computer.commands.at(-1), /^env .*apt-get install .*chromium/);
});

test('where apt needs a password, none is asked for, and Playwright’s is installed', () => {
  const computer = computerWith([], { debian: true, installs: { '--no-shell': PLAYWRIGHTS } });
  assert.equal(ensureBrowser(computer), PLAYWRIGHTS);
  assert.match(computer.commands[0], /^sudo -n /);
});

test('away from Debian, apt is not tried', () => {
  const computer = computerWith([], { root: true, installs: { '--no-shell': PLAYWRIGHTS } });
  assert.equal(ensureBrowser(computer), PLAYWRIGHTS);
  assert.equal(computer.commands.length, 1);
});

test('when every install fails, the error gives the command to run', () => {
  assert.throws(() => ensureBrowser(computerWith([], { debian: true })), /sudo apt-get install chromium/);
  assert.throws(() => ensureBrowser(computerWith([])), /npx playwright-core install chromium/);
});
