import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import type * as Events from '../events/index.ts';
import { ConquestState } from './conquest-state.ts';

/** Downloads the news, the effects, the panel's tips and the page's own orders, by a game's first event at the latest. */
export class EventLoader extends ConquestState {
  readonly #part$ = new BehaviorSubject<typeof Events | undefined>(undefined);
  #download?: Promise<boolean>;

  readonly part$: State<typeof Events | undefined> = this.#part$;
  /** Only an assisted game has it. */
  training?: Events.KeepTraining;

  /** Undefined if the download has failed, until the player has tried it again. */
  async load(): Promise<typeof Events | undefined> {
    const { store, tag } = this;
    await (this.#download ??= tag.attempt(async () => {
      const [part] = await Promise.all([
        tag.download(() => import('../events/index.ts')),
        // What the tips add under siege is with the help.
        tag.language.load(
          this.snapshot.rules === 'siege' ? ['conquest-news', 'conquest-help'] : ['conquest-news'],
        ),
      ]);
      if (store.extras.get('assisted')) this.training = new part.KeepTraining(store, tag);
      this.#part$.next(part);
    }));
    return this.#part$.value;
  }
}
