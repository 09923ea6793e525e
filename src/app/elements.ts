import { Notices } from './notices.ts';
import { DukesToolbar } from './public-toolbar.ts';
import { AppShell } from './shell.ts';
import { TitleScreen } from './title-screen.ts';
import { Toolbar } from './toolbar.ts';

/** What a `GameTag` renders. Define them before it. Dialogs, replays and games bring their own. */
export const APP_ELEMENTS = {
  'dukes-notices': Notices,
  'dukes-title': TitleScreen,
  'dukes-toolbar-view': Toolbar,
  'dukes-toolbar': DukesToolbar,
  'dukes-shell': AppShell,
};
