import type { ListedMatch, OnlineListing } from '../../runtime/online-listing.ts';
import type { TagContext } from '../../runtime/tag-context.ts';

/** The matches of all the tag's games, and which of them its attributes allow or ask for. */
export class MatchList {
  /** The games' catalogues that name their room options. */
  readonly strings: string[];
  readonly #tag: TagContext;
  readonly #all: ListedMatch[];

  constructor(tag: TagContext, listings: OnlineListing[]) {
    this.#tag = tag;
    this.#all = listings.flatMap(({ matches }) => matches);
    this.strings = listings.flatMap(({ strings }) => strings ?? []);
  }

  /** The matches of the games that the tag offers. */
  get offered(): ListedMatch[] {
    const { settings } = this.#tag;
    return this.#all.filter(({ mode }) => mode === settings.get('mode') || settings.modes.includes(mode));
  }

  /** Whether the title screen leads online. */
  get playable(): boolean {
    return !!this.#tag.settings.get('server') && this.offered.length > 0;
  }

  /** The match that the attributes name, if the game on show has any. */
  get current(): ListedMatch | undefined {
    const { settings } = this.#tag;
    const ofMode = this.#all.filter(({ mode }) => mode === settings.get('mode'));
    return ofMode.find(({ name }) => name === settings.get('match')) ?? ofMode[0];
  }

  /** The game that `match` belongs to, if the site names no `mode` and another game is on show. */
  get impliedMode(): string | undefined {
    const { settings } = this.#tag;
    // The tag writes `mode` itself for the game last played, but then goes on offering the others.
    const siteNamesNoMode =
      !settings.given('mode') || (!settings.given('modes') && settings.modes.length > 1);
    const mode = this.findOffered(settings.given('match'))?.mode;
    return siteNamesNoMode && mode !== settings.get('mode') ? mode : undefined;
  }

  /** For a name that has been checked, or that the server has confirmed. */
  get(name: string): ListedMatch {
    return this.#all.find((match) => match.name === name)!;
  }

  findOffered(name: string | null): ListedMatch | undefined {
    return this.offered.find((match) => match.name === name);
  }

  /** Tells the site's owner of a `match` or `room` that none of the tag's games can use. */
  warnOfUnusableAttributes(): void {
    const tag = this.#tag;
    const mode = tag.settings.get('mode');
    const room = tag.settings.get('room');
    const match = this.#all.find(({ name }) => name === tag.settings.given('match'));
    if (match && !this.offered.includes(match))
      tag.warn(
        'bad-attribute',
        `match="${match.name}" is ignored: it needs mode="${match.mode}", not "${mode}".`,
      );
    if (room && !this.offered.length)
      tag.warn('bad-attribute', `room="${room}" is ignored: mode="${mode}" is played solo.`);
  }
}
