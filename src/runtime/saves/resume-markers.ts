import { Subject } from 'rxjs';
import { ignoringFailure } from './ignoring-failure.ts';

/**
 * Lets the title screen offer Continue without downloading the database's code. A game's marker is a
 * `localStorage` item that lists the signatures of its autosaves.
 */
export class ResumeMarkers {
  /** For a browser that has IndexedDB but no `localStorage`. */
  readonly #inMemory = new Map<string, boolean>();
  readonly #changes$ = new Subject<void>();
  readonly changes$ = this.#changes$.asObservable();

  write(item: string, signatures: string[]): void {
    this.#inMemory.set(item, signatures.length > 0);
    ignoringFailure(() =>
      signatures.length
        ? localStorage.setItem(item, JSON.stringify(signatures))
        : localStorage.removeItem(item),
    );
    this.#changes$.next();
  }

  /** Lists one more autosave. The next `write` corrects the marker if that autosave never came. */
  add(item: string, signature: string): void {
    const listed = ignoringFailure((): string[] => [...JSON.parse(localStorage.getItem(item) ?? '[]')]) ?? [];
    if (!listed.includes(signature)) this.write(item, [...listed, signature]);
  }

  /** Whether there is an autosave, of one signature or of any. Undefined if only the database can tell. */
  has(item: string, signature?: string): boolean | undefined {
    const wanted = signature ? JSON.stringify(signature) : '';
    // A draft counts too: its name begins with the marker's, and its text holds its signature.
    const matches = (name: string): boolean => name.startsWith(item) && localStorage[name].includes(wanted);
    return ignoringFailure(() => Object.keys(localStorage).some(matches)) ?? this.#inMemory.get(item);
  }
}
