import { define } from './ui/define.ts';
import { DukesOfTheRealm } from './ui/dukes-of-the-realm.ts';
import { Notices } from './ui/notices.ts';
import { Shell } from './ui/shell.ts';
import { TitleScreen } from './ui/title-screen.ts';
import { Toolbar } from './ui/toolbar.ts';

define({
  'dukes-notices': Notices,
  'dukes-title': TitleScreen,
  'dukes-toolbar': Toolbar,
  'dukes-shell': Shell,
  'dukes-of-the-realm': DukesOfTheRealm,
});

export { DukesOfTheRealm };
export type { Messages } from './runtime/language.ts';
export type { GameSnapshot, TagAttributes, TagEvents } from './ui/tag-types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'dukes-of-the-realm': DukesOfTheRealm;
  }
}
