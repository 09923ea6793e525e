import { filter, Subject, take } from 'rxjs';
import { startGame } from '../../../engine/play.ts';
import { randomSeed } from '../../../engine/random.ts';
import type { Services } from '../../../runtime/services.ts';
import type { Choices } from '../../../runtime/settings-store.ts';
import type { Store } from '../../../runtime/store.ts';
import { mergeProgress, usualProgress } from '../rules/progress.ts';
import type { Defense, DefenseSetup } from '../rules/types.ts';
import type { DefenseSnapshot } from '../rules/view.ts';
import { browserKeeper } from './keeper.ts';
import { Ledger } from './ledger.ts';
import { deedOf } from './record.ts';

/** One tag's campaigns, by storage key. */
class Campaigns {
  readonly #services: Services;
  readonly #ledgers = new Map<string, Ledger>();
  readonly #stored$ = new Subject<void>();
  /** Fires when a battle's result has been stored. */
  readonly stored$ = this.#stored$.asObservable();

  constructor(services: Services) {
    this.#services = services;
  }

  get current(): Ledger {
    const services = this.#services;
    const { key } = services.tag.storage;
    const report = (fault: unknown) => void services.launcher.reportAfterStart(fault);
    if (!this.#ledgers.has(key)) this.#ledgers.set(key, new Ledger(browserKeeper(services), report));
    return this.#ledgers.get(key)!;
  }

  async store(ledger: Ledger): Promise<void> {
    await ledger.read();
    this.#stored$.next();
  }
}

export const campaignsOf = (services: Services): Campaigns => services.instances.get(Campaigns, services);

/** The campaign that belongs to the tag's storage key. */
export const ledgerOf = (services: Services): Ledger => campaignsOf(services).current;

/** Brings the player's technology and heroes into a battle, unless it is to be the same for everyone. */
export async function equip(services: Services, options: DefenseSetup): Promise<DefenseSetup> {
  const { settings } = services.tag;
  const fixed = settings.get('spectate') || (settings.get('locked') && settings.get('mission'));
  const severalSeats = options.duel || (options.players ?? 1) > 1;
  if (fixed || severalSeats || options.progress !== undefined || /^daily-/.test(`${options.seed}`))
    return options;
  const { mission = 1 } = options;
  const own = await ledgerOf(services).read();
  return { ...options, progress: +mission <= own.won + 1 ? own : mergeProgress(own, usualProgress(mission)) };
}

/** The choices that tell one battle from another, apart from its seed. */
export const choicesOf = ({ mission, difficulty }: DefenseSnapshot): Choices =>
  ({ mission, difficulty }) as Choices;

/** Starts a battle that was picked on the map, or is being tried again. The tag's settings stay as they are. */
export function march(services: Services, picked: Choices): Promise<void> {
  const { launcher } = services;
  const { settings } = services.tag;
  return launcher.enqueue(async (module) => {
    const choices = { ...settings.choices, ...picked };
    const values = settings.all(module, choices);
    values.seed ??= randomSeed();
    const options = await equip(services, module.setup.options(values, {}, () => {}) as DefenseSetup);
    // Where the tag names no mission, `autostart` takes up whichever was left unfinished.
    const signature = settings.signature(module, {}, settings.get('mission') ? choices : undefined);
    launcher.begin({ module, game: startGame(module.rules, options) }, { signature });
  });
}

/** Tries the same mission again. A game for several seats is no part of anyone's campaign. */
export function restart(services: Services, snapshot: DefenseSnapshot): (() => Promise<void>) | undefined {
  return snapshot.players > 1 ? undefined : () => march(services, choicesOf(snapshot));
}

/** Enters a battle in the campaign at the moment that it ends, if it is the player who ends it. */
export function follow(services: Services, { game, snapshot$, playable }: Store<Defense>): void {
  if (game.seats > 1) return;
  const campaigns = campaignsOf(services);
  const ledger = campaigns.current;
  const store = () => void services.tag.attempt(() => campaigns.store(ledger));
  ledger.reward = undefined;
  if (!playable || game.over || game.bots[snapshot$.value.seat]) return;
  snapshot$
    .pipe(
      filter(({ outcome }) => !!outcome),
      take(1),
    )
    .subscribe((snapshot) => {
      ledger.enter(deedOf(snapshot));
      store();
    });
  // A game that was loaded has not been equipped, and its last screen compares with the campaign.
  store();
}
