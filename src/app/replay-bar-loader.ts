import { filter } from 'rxjs';
import type { Services } from '../runtime/services.ts';
import { define } from '../ui/define.ts';

/** The shell renders `<dukes-replay-bar>` under any replay. This downloads the element when one is shown. */
export function defineReplayBarOnDemand({ session, tag }: Services): void {
  const load = async (): Promise<void> => {
    const { ReplayBar } = await tag.download(() => import('./replay-bar.ts'));
    define({ 'dukes-replay-bar': ReplayBar });
  };
  session.store$.pipe(filter((store) => !!store?.game.tape)).subscribe(() => void tag.attempt(load));
}
