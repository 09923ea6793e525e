import { html } from 'lit';
import type { Facts } from '../../../runtime/language.ts';
import type { Services } from '../../../runtime/services.ts';
import type { StorageKey } from '../../../runtime/storage-key.ts';
import type { TagContext } from '../../../runtime/tag-context.ts';
import type { Point } from '../rules/types.ts';
import { DraftStorage } from './draft-storage.ts';
import { addCastle, passCastle, removeCastles, roomiestPlace, turnCastle } from './model/castles.ts';
import type { Draft } from './model/draft.ts';
import { TrialRun } from './trial-run.ts';
import { describeCastle, describeFault } from './words.ts';
import { Workbench } from './workbench.ts';

/** One tag's editor: what its map, its keys and its pages can ask for, and what the author is told of it. */
export class Editor {
  readonly bench: Workbench;
  readonly trial = new TrialRun();
  readonly tag: TagContext;
  /** Whether it is a `<dukes-editor>`, which has no title screen to go back to. */
  readonly standsAlone: boolean;
  readonly #services: Services;

  readonly t = (key: string, facts?: Facts): string => this.tag.t(key, facts);

  /** A `<dukes-editor>` brings a storage key of its own. */
  constructor(services: Services, ownStorage?: StorageKey) {
    const { tag, launcher } = services;
    this.#services = services;
    this.tag = tag;
    this.standsAlone = !!ownStorage;
    const storage = new DraftStorage(ownStorage ?? tag.storage);
    this.bench = new Workbench(storage, (error) => void launcher.reportAfterStart(error));
    this.bench.changes$.subscribe(() => this.trial.stop());
  }

  show(): void {
    this.#services.session.showStartScreen(html`<dukes-editor-screen .editor=${this}></dukes-editor-screen>`);
  }

  /** Answers whether the format took the change. If it did not, the author is told why. */
  edit(draft: Draft, run?: string): boolean {
    const refusal = this.bench.edit(draft, run);
    if (refusal) this.tag.notify(this.tag.explain(refusal));
    return !refusal;
  }

  select(selected: number | null): void {
    this.bench.endRun();
    this.bench.choose(selected === null ? { selected } : { selected, page: 'castle' });
  }

  place(place: Point = roomiestPlace(this.bench.sheet.draft)): void {
    const draft = addCastle(this.bench.sheet.draft, place);
    if (!this.edit(draft)) return;
    this.select(draft.castles.length - 1);
    this.announce(draft.castles.length - 1);
  }

  turn(id: number): void {
    if (this.edit(turnCastle(this.bench.sheet.draft, id))) this.announce(id);
  }

  pass(id: number): void {
    if (this.edit(passCastle(this.bench.sheet.draft, id))) this.announce(id);
  }

  remove(id: number): void {
    const { draft, picture } = this.bench.sheet;
    const rest = removeCastles(draft, [id]);
    if (!this.edit(rest)) return;
    const removed = this.t('editor.removed', { name: picture.castles[id].name });
    const losesGrant = draft.events?.some(({ castle }) => castle === id);
    const losses = [draft.goal && !rest.goal && 'editor.goalLost', losesGrant && 'editor.grantLost'];
    const notes = losses.flatMap((key) => (key ? this.t(key) : []));
    if (notes.length) this.tag.notify([removed, ...notes].join(' '));
    else this.tag.announce(removed);
  }

  /** Tells a screen reader how a castle now stands. */
  announce(id: number): void {
    this.tag.announce(describeCastle(this.tag, this.bench.sheet.picture, id));
  }

  /** Answers whether the draft can be played. If it cannot, the author is told why. */
  demandPlayable(): boolean {
    const { faults, picture } = this.bench.sheet;
    if (faults.length) this.tag.notify(describeFault(this.tag, picture, faults[0]));
    return !faults.length;
  }

  play(): Promise<void> {
    const { launcher } = this.#services;
    const { text } = this.bench.sheet;
    const back = { label: 'editor.return', show: () => launcher.enqueue(() => this.show()) };
    return launcher.assisted(launcher.enqueue(async () => (await launcher.files()).open(text, back)));
  }

  test(): void {
    if (!this.demandPlayable()) return;
    this.bench.choose({ page: 'test' });
    void this.tag.attempt(() => this.trial.start(this.bench.sheet));
  }
}
