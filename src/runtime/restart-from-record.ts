import type { Save } from '../engine/save.ts';
import type { OpenedGame, Origin } from './launcher.ts';
import type { Services } from './services.ts';

/** Has Play again start a saved scenario afresh, from the first state of its own record. Its file may be long gone. */
export function restartFromRecord(
  { launcher, session }: Services,
  { game }: OpenedGame,
  origin: Origin,
): Origin {
  if (origin.restart || game.tape || !game.snapshot().scenario) return {};
  const restart = (): Promise<void> =>
    launcher.enqueue(async () => {
      const save = JSON.parse(game.serialize()) as Save;
      const { start } = save.replay;
      const fresh: Save = { ...save, state: start, replay: { start, commands: [], cutAt: null } };
      const opened = await (await launcher.files()).read(JSON.stringify(fresh));
      const scenario = session.play?.store.extras.get('scenario');
      launcher.begin(opened, { ...origin, extras: { ...origin.extras, scenario }, restart });
    });
  return { restart };
}
