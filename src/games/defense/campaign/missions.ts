import { startGame } from '../../../engine/play.ts';
import { randomSeed } from '../../../engine/random.ts';
import type { Session } from '../../../runtime/session.ts';
import type { Choices } from '../../../runtime/setup.ts';
import type { GameStore } from '../../../runtime/game-store.ts';
import { mergeProgress, usualProgress } from '../rules/progress.ts';
import type { DefenseSetup } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { browserKeeper } from './keeper.ts';
import { Ledger } from './ledger.ts';
import { deedOf } from './record.ts';

/** The campaign that belongs to the tag's storage key. */
export function ledgerOf(session: Session): Ledger {
  const { saves, tag } = session;
  // A fault waits for any game that is beginning, since that clears the notices.
  const report = (fault: unknown) => void session.inTurn(() => tag.report(fault)).catch(() => {});
  return ((session.kept ??= {})[`campaign:${saves.key}`] ??= new Ledger(
    browserKeeper(saves),
    report,
  )) as Ledger;
}

/** Brings the player's technology and heroes into a battle, unless it is to be the same for everyone. */
export async function equip(session: Session, options: Partial<DefenseSetup>): Promise<void> {
  const { setup } = session.tag;
  const fixed = setup.get('spectate') || (setup.get('locked') && setup.get('mission'));
  if (
    fixed ||
    options.duel ||
    options.players! > 1 ||
    options.progress !== undefined ||
    /^daily-/.test(`${options.seed}`)
  )
    return;
  const { mission = 1 } = options;
  const own = await ledgerOf(session).read();
  options.progress = +mission <= own.won + 1 ? own : mergeProgress(own, usualProgress(mission));
}

/** The choices that tell one battle from another, apart from its seed. */
export const choicesOf = ({ mission, difficulty }: DefenseSnapshot): Choices =>
  ({ mission, difficulty }) as Choices;

/** Starts a battle that was picked on the map, or is being tried again. The tag's settings stay as they are. */
export function march(session: Session, picked: Choices): Promise<void> {
  return session.inTurn(async (module) => {
    const { setup } = session.tag;
    const choices = { ...setup.choices, ...picked };
    const settings = setup.all(module, choices);
    settings.seed ??= randomSeed();
    const options = module.options(settings, {}, () => {});
    await equip(session, options);
    // Where the tag names no mission, `autostart` takes up whichever was left unfinished.
    const signature = setup.signature(module, {}, setup.get('mission') ? choices : undefined);
    session.begin(module, startGame(module.rules, options), signature);
  });
}

/** Enters a battle in the campaign at the moment that it ends, if it is the player who ends it. */
export function watch(session: Session, store: GameStore): void {
  const { game, snapshot$ } = store;
  // A game for several seats is no part of anyone's campaign.
  if (game.seats > 1) return;
  const ledger = ledgerOf(session);
  const file = () => session.tag.attempt(() => ledger.read().then(() => session.changed$.next()));
  const picked = choicesOf(snapshot$.value as DefenseSnapshot);
  session.again = () => march(session, picked);
  ledger.reward = undefined;
  if (!store.playable || game.over || game.bots[snapshot$.value.seat]) return;
  const watching = snapshot$.subscribe((snapshot) => {
    if (!snapshot.outcome) return;
    watching.unsubscribe();
    ledger.enter(deedOf(snapshot as DefenseSnapshot));
    void file();
  });
  // A game that was loaded has not been equipped, and its last screen compares with the campaign.
  void file();
}
