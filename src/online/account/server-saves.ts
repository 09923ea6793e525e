import type { Game } from '../../engine/contract.ts';
import { PROGRESS_SAVE_MODE, type SaveSummary } from '../../protocol/api.ts';
import type { OpenedGame } from '../../runtime/launcher.ts';
import { slotName } from '../../runtime/saves/entries.ts';
import type { Services } from '../../runtime/services.ts';
import type { Account } from './account.ts';
import { fingerprintOf } from './deliver.ts';
import type { OutboxItem, SaveContent } from './outbox-item.ts';
import { OwnCopies, slotKey, type Slot } from './own-copies.ts';
import { isPassing } from './retry.ts';

/** The guest's saved games on the server. A save replaces only the copy that this device last wrote or opened. */
export class ServerSaves {
  readonly #account: Account;
  readonly #services: Services;
  readonly #ownCopies: OwnCopies;
  /** By language and id. A copy never changes: each write has a new id. */
  readonly #captions = new Map<string, string>();

  constructor(account: Account, services: Services) {
    this.#account = account;
    this.#services = services;
    this.#ownCopies = account.instances.get(OwnCopies, account);
  }

  /** The saved games, newest first, and the games of which the server holds the guest's progress. */
  async list(): Promise<{ saves: SaveSummary[]; modesWithProgress: string[] }> {
    const all = this.#account.guest ? (await this.#account.request('GET /saves')).saves : [];
    const hasProgress = (game: string): boolean =>
      all.some(({ mode, slot }) => mode === PROGRESS_SAVE_MODE && slot === game);
    return {
      saves: all.filter(({ mode }) => mode !== PROGRESS_SAVE_MODE).sort((a, b) => b.savedAt - a.savedAt),
      modesWithProgress: Object.keys(this.#services.games.list).filter(hasProgress),
    };
  }

  /** Whether a save under this name would take the place of another. If the server cannot say, it may. */
  async wouldReplace({ mode }: Game, name: string): Promise<boolean> {
    const slot = { mode, slot: slotName(name) };
    if (this.#unsent(slot).length) return true;
    const ownId = this.#ownId(slot);
    if (!ownId) return false;
    return this.list().then(
      ({ saves }) => saves.some(({ id }) => id === ownId),
      (error) => isPassing(error) || Promise.reject(error),
    );
  }

  /** Puts the game in the outbox, in place of any unsent save of that name, and tries it. Answers with its id there. */
  async save(game: Game, name: string): Promise<string> {
    const { outbox } = this.#account;
    const slot = { mode: game.mode, slot: slotName(name) };
    const text = game.serialize();
    const replaces = this.#unsent(slot);
    const fingerprints = [
      ...new Set([...replaces.flatMap((item) => item.fingerprints), fingerprintOf(text)]),
    ];
    const content: SaveContent = { kind: 'save', ...slot, base: this.#ownId(slot), fingerprints };
    const id = await outbox.add(content, text, { replaces });
    await outbox.send(id);
    return id;
  }

  /** Reads and checks a save. The task that it answers with puts the game in play. */
  async fetch(save: SaveSummary): Promise<() => Promise<void>> {
    const { launcher } = this.#services;
    const { guest } = this.#account;
    const opened = await this.#open(save);
    return () =>
      launcher.enqueue(() => {
        launcher.begin(opened);
        this.#ownCopies.set(guest!.id, save);
      });
  }

  /** How far a copy's game had got. It takes a download of the copy. */
  async caption(save: SaveSummary): Promise<string> {
    const { tag } = this.#services;
    const key = `${tag.language.locale} ${save.id}`;
    if (this.#captions.has(key)) return this.#captions.get(key)!;
    const { module, game } = await this.#open(save);
    const [caption] = await Promise.all([
      module.help.caption && tag.download(module.help.caption),
      module.help.caption && tag.language.load([`${game.mode}-help`]),
    ]);
    const turn = module.time?.label?.(game.turn) ?? { key: 'toolbar.turn', facts: { turn: game.turn } };
    const text = [tag.t(turn.key, turn.facts), caption?.default(game.snapshot(), tag)]
      .filter(Boolean)
      .join(' · ');
    this.#captions.set(key, text);
    return text;
  }

  /** Whether this is the copy that a save under its name would replace. */
  isOwn(save: SaveSummary): boolean {
    return this.#ownId(save) === save.id;
  }

  async #open({ id }: SaveSummary): Promise<OpenedGame> {
    const { text } = await this.#account.request('GET /saves/:id', { id });
    return (await this.#services.launcher.files()).read(text);
  }

  #ownId(slot: Slot): string | null {
    const { guest } = this.#account;
    return guest && this.#ownCopies.get(guest.id, slot);
  }

  #unsent(slot: Slot): (OutboxItem & SaveContent)[] {
    const { guest, outbox } = this.#account;
    return outbox.items
      .filter((item) => item.kind === 'save')
      .filter((item) => item.guest === (guest?.id ?? null) && slotKey(item) === slotKey(slot));
  }
}
