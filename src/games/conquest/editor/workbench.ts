import { BehaviorSubject, distinctUntilChanged, map, skip, type Observable } from 'rxjs';
import { asDukesError, type DukesError } from '../../../engine/error.ts';
import { randomSeed } from '../../../engine/random.ts';
import type { GameFile } from '../../../engine/read.ts';
import { fingerprint } from '../../../engine/text.ts';
import type { State } from '../../../runtime/state.ts';
import type { ConquestSnapshot } from '../rules/types.ts';
import type { DraftStorage } from './draft-storage.ts';
import { readDraft, writeDraft, type Draft } from './model/draft.ts';
import { faultsOf, type Fault } from './model/faults.ts';
import { endRun, record, redo, retract, startHistory, undo, type History } from './model/history.ts';
import { emptyDraft, pictureOf } from './model/layout.ts';
import type { Mirroring } from './model/mirror.ts';

export type Page = 'map' | 'castle' | 'dukes' | 'goal' | 'rules' | 'story' | 'share' | 'test';

/** A draft, with all that follows from it. */
export interface Sheet {
  draft: Draft;
  text: string;
  picture: ConquestSnapshot;
  faults: Fault[];
}

/** What the author has chosen to look at and to work with. It is no part of the draft, or of its history. */
export interface Choices {
  page: Page;
  selected: number | null;
  /** Whether a tap on open ground places a castle. */
  placing: boolean;
  /** The language that texts are being written in, if not the author's own. */
  language?: string;
  mirroring: Mirroring;
  /** What was typed into a field and refused. It stays there, with the reason, until the next change. */
  refused?: { field: string; typed: string; error: DukesError };
}

/** Throws if the format refuses a value in the draft. */
const sheetOf = (draft: Draft): Sheet => ({
  draft,
  picture: pictureOf(draft),
  text: writeDraft(draft),
  faults: faultsOf(draft),
});

/** Owns one editor's draft and its history. It outlives the screen, which leaves while the draft is played. */
export class Workbench {
  readonly #storage: DraftStorage;
  readonly #sheet$: BehaviorSubject<Sheet>;
  readonly #choices$: BehaviorSubject<Choices>;
  #history: History<Draft>;
  #origin?: string;
  #isKept = true;

  readonly sheet$: State<Sheet>;
  readonly choices$: State<Choices>;

  /** Takes up the stored draft. If that cannot be read, `report` is told, and it stays stored until an edit. */
  constructor(storage: DraftStorage, report: (error: unknown) => void) {
    const stored = storage.read();
    let sheet = sheetOf(emptyDraft(randomSeed()));
    try {
      if (stored) sheet = sheetOf(readDraft(stored.text));
      this.#origin = stored?.origin;
    } catch (error) {
      report(error);
    }
    this.#storage = storage;
    this.#history = startHistory(sheet.draft);
    this.sheet$ = this.#sheet$ = new BehaviorSubject(sheet);
    this.choices$ = this.#choices$ = new BehaviorSubject<Choices>({
      page: 'map',
      selected: null,
      placing: !sheet.picture.castles.length,
      mirroring: { keep: 'west', rotate: false },
    });
  }

  get sheet(): Sheet {
    return this.#sheet$.value;
  }

  get choices(): Choices {
    return this.#choices$.value;
  }

  /** Fires with the draft's text whenever that changes. */
  get changes$(): Observable<string> {
    return this.#sheet$.pipe(
      map(({ text }) => text),
      distinctUntilChanged(),
      skip(1),
    );
  }

  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.future.length > 0;
  }

  /** False while the browser refuses to store the draft. */
  get isKept(): boolean {
    return this.#isKept;
  }

  choose(choices: Partial<Choices>): void {
    this.#choices$.next({ ...this.choices, refused: undefined, ...choices });
  }

  /** Makes this the draft, or answers why the format refuses it. Edits with one `run` are undone together. */
  edit(draft: Draft, run?: string): DukesError | undefined {
    let sheet: Sheet;
    try {
      sheet = sheetOf(draft);
    } catch (error) {
      return asDukesError(error);
    }
    if (sheet.text === this.sheet.text) this.choose({});
    else this.#show(record(this.#history, draft, run), sheet);
  }

  /** Puts another scenario in the draft's place, as one more step to undo. Throws if it cannot be pictured. */
  replace(draft: Draft): void {
    const refusal = this.edit(draft);
    if (refusal) throw refusal;
    this.choose({ selected: null, language: undefined, placing: !this.sheet.picture.castles.length });
  }

  open(file: GameFile): void {
    this.replace(readDraft(file));
  }

  /** Whether this is the `value` that the page last gave. */
  beganAs(text: string): boolean {
    return fingerprint(text) === this.#origin;
  }

  /** Opens a page's `value`. It can be undone, unless there was no draft to lose. */
  openValue(text: string): void {
    const hadNothing = !this.#storage.read() && !this.canUndo && !this.canRedo;
    this.open(text);
    if (hadNothing) this.#history = startHistory(this.sheet.draft);
    this.#origin = fingerprint(text);
    this.#store(this.sheet);
  }

  endRun(): void {
    this.#history = endRun(this.#history);
  }

  retract(run: string): void {
    this.#show(retract(this.#history, run));
  }

  undo(): void {
    this.#show(undo(this.#history));
  }

  redo(): void {
    this.#show(redo(this.#history));
  }

  #show(history: History<Draft>, known?: Sheet): void {
    if (history === this.#history) return;
    const sheet = known ?? sheetOf(history.present);
    const { selected } = this.choices;
    // With more or fewer castles, the same id may be another's.
    const keepsIds = sheet.picture.castles.length === this.sheet.picture.castles.length;
    this.#history = history;
    this.#store(sheet);
    this.choose({ selected: keepsIds ? selected : null });
    this.#sheet$.next(sheet);
  }

  #store({ text }: Sheet): void {
    this.#isKept = this.#storage.write({ text, origin: this.#origin });
  }
}
