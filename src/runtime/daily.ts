import { startGame } from '../engine/play.ts';
import type { Session } from './session.ts';
import type { Choices } from './setup.ts';
import { sharedNames } from './share.ts';

/** Starts the game's default setup on a seed made of the UTC date. A rematch keeps the day. */
export function playDaily(session: Session, day = new Date().toISOString().slice(0, 10)): Promise<void> {
  return session.inTurn(async (module) => {
    const { tag } = session;
    await tag.language.load(['dialogs']);
    const defaults = Object.fromEntries(sharedNames(module).map((name) => [name, null]));
    const choices: Choices = { ...tag.setup.choices, ...defaults, ...module.daily, seed: `daily-${day}` };
    const options = module.options(tag.setup.all(module, choices), {}, (fault) => tag.report(fault));
    session.begin(module, startGame(module.rules, options), tag.setup.signature(module, {}, choices));
    session.again = () => playDaily(session, day);
    tag.notify(tag.t('daily.begun', { day }));
  });
}
