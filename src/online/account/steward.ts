import { DukesError } from '../../engine/error.ts';
import type { GameModule } from '../../runtime/game-module.ts';
import type { Account } from './guest.ts';
import { Sync } from './sync.ts';

/** Milliseconds after which a tag that comes back into view looks for another device's play. */
const STALE = 60_000;

/** Decides when a game's heirloom is synced, and tells the player what needs telling, once. */
export class Steward {
  readonly sync: Sync;
  readonly #account: Account;
  #guest?: string;
  #lastRun = 0;
  #told = '';

  constructor(account: Account, sync: Sync) {
    const { changed$, tag } = account.online;
    this.sync = sync;
    this.#account = account;
    let heard: string | undefined;
    sync.heirloom.onChange((text) => {
      // The sync's own reading and writing are heard too.
      if (heard && text !== heard && text !== sync.mine) void this.run();
      heard = text;
    });
    changed$.subscribe(() => this.#followGuest());
    tag.visible$.subscribe((visible) => {
      if (visible && this.#guest && Date.now() - this.#lastRun > STALE) void this.run();
    });
    this.#followGuest();
  }

  async run(): Promise<void> {
    const { sync } = this;
    const { online, inUse } = this.#account;
    const { tag } = online;
    if (!inUse) return;
    this.#lastRun = Date.now();
    await sync.run();
    const news = sync.fault?.code ?? sync.rivals.map(({ id }) => id).join();
    const told = this.#told;
    this.#told = news;
    // Whoever is looking at the campaign's card needs no notice over it.
    const needless = !news || tag.element.shadowRoot?.querySelector('dukes-heirloom');
    if (needless && tag.fault$.value?.error.code.startsWith('campaign-')) tag.clearFault();
    if (needless || news === told) return;
    const fault = sync.fault
      ? new DukesError('campaign-not-kept', `The campaign is not kept on the server. ${sync.fault.message}`, {
          cause: tag.explain(sync.fault),
        })
      : new DukesError('campaign-conflict', "This device's campaign differs from the server's.");
    await online.services.launcher.reportAfterStart(fault);
  }

  #followGuest(): void {
    const guest = this.#account.guest?.id;
    if (guest === this.#guest) return;
    this.#guest = guest;
    this.sync.rivals = [];
    if (guest) void this.run();
  }
}

/** The one steward of this game's heirloom, for the tag's server and storage key. */
export async function stewardOf(account: Account, module: GameModule): Promise<Steward> {
  const { online, http } = account;
  const { tag } = online;
  const { mode } = module.rules;
  const [part] = await Promise.all([tag.download(module.online!.progress!), tag.language.load(['account'])]);
  return (online.kept[`steward ${mode} ${http} ${tag.storage.key}`] ??= new Steward(
    account,
    new Sync(account, mode, part.default(online.services)),
  )) as Steward;
}
