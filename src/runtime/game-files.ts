import type { Game, Reader, Rules } from '../engine/contract.ts';
import { createChecked } from '../engine/create.ts';
import { DukesError } from '../engine/error.ts';
import { asDocument, openDocument, readDocument, type GameDocument, type GameFile } from '../engine/read.ts';
import { exportReplay } from '../engine/replay.ts';
import { scenarioId } from '../engine/scenario.ts';
import { isStory } from '../engine/story.ts';
import { parseFile, readBytes } from '../engine/text.ts';
import { checkReplay } from './check-replay.ts';
import { fetchSource } from './fetch-source.ts';
import type { GameLoader } from './game-loader.ts';
import type { GameModule } from './game-module.ts';
import type { OpenedGame, Origin } from './launcher.ts';
import { ReplayPlayer } from './replay-player.ts';
import { restartFromRecord } from './restart-from-record.ts';
import type { Stored } from './saves/entries.ts';
import { restoreSetup } from './saves/restore-setup.ts';
import type { ScenarioViews } from './scenario-views.ts';
import type { Services } from './services.ts';
import type { Play } from './session.ts';
import { withSiteNames } from './site-names.ts';
import { chapterOrigin, storedChapter, type StorySource } from './story/chapter-origin.ts';
import { StoryPlayer } from './story/story-player.ts';
import type { TagContext } from './tag-context.ts';

/** Turns saves, scenarios, replays and stories into what can be played. Reading never touches the game in play. */
export class GameFiles {
  readonly #services: Services;
  readonly #tag: TagContext;
  readonly #games: GameLoader;

  constructor(services: Services) {
    this.#services = services;
    this.#tag = services.tag;
    this.#games = services.games;
  }

  /** How a stored game was asked for. It is here since only the opening of one needs it. */
  restoreSetup(opened: OpenedGame, stored: Stored, byPlayer: boolean): Origin {
    const chapter = storedChapter(stored.extras);
    const origin = chapter
      ? chapterOrigin(this.#services, chapter)
      : restoreSetup(this.#services, opened, stored, byPlayer);
    return { ...origin, ...restartFromRecord(this.#services, opened, origin) };
  }

  read(file: GameFile): Promise<OpenedGame> {
    return this.readDocument(readDocument(file));
  }

  /** A scenario that is the tag's own takes the site's names. */
  async readDocument(document: GameDocument, { isSource = false } = {}): Promise<OpenedGame> {
    if (!this.#games.has(document.mode)) {
      const facts = { mode: document.mode.slice(0, 80), expected: Object.keys(this.#games.list).join(', ') };
      const message = `No game has the "mode" "${facts.mode}"; expected ${facts.expected}.`;
      throw new DukesError('unknown-mode', message, facts);
    }
    const module = await this.#games.load(document.mode);
    const isScenario = document.kind === 'scenario';
    const [fullRules, reader] = await this.#download(module);
    const rules =
      isSource && isScenario ? await withSiteNames(this.#tag, fullRules, module.setup) : fullRules;
    const game = openDocument(document, rules, reader);
    await this.#prepareViews(module, game);
    if (!('check' in game))
      return { module, game, scenario: isScenario ? scenarioId(document.content) : undefined };
    await checkReplay(game, this.#tag);
    return { module, game, player: new ReplayPlayer(this.#services) };
  }

  /** Within a task: puts a file in play, or shows its story. Play again starts a scenario afresh. */
  async open(file: GameFile, back?: Play['back']): Promise<void> {
    const { launcher } = this.#services;
    const content = parseFile(file);
    if (isStory(content)) return (await this.#readStory(content, 'file')).show();
    const document = asDocument(content);
    const opened = await this.readDocument(document);
    const restart = (): Promise<void> => launcher.enqueue(() => this.open(file, back));
    const afresh =
      document.kind === 'scenario' ? { restart } : restartFromRecord(this.#services, opened, { back });
    launcher.begin(opened, { back, ...afresh });
  }

  /** The text of a game's replay. */
  replayOf(game: Game): string {
    return exportReplay(game);
  }

  /** Puts a file that the player chose in play. */
  async openFile(file: File): Promise<void> {
    return this.open(await readBytes(file));
  }

  /** Splits the options that a script gave into the game that they name, and the rest. */
  async readOptions(
    module: GameModule,
    options: unknown,
  ): Promise<{ module: GameModule; given: Record<string, unknown> }> {
    if (typeof options !== 'object' || !options || Array.isArray(options)) {
      throw new DukesError('bad-options', 'The options must be an object.');
    }
    const { mode = module.rules.mode, ...given } = options as Record<string, unknown>;
    return { module: mode === module.rules.mode ? module : await this.#games.load(String(mode)), given };
  }

  /** Makes a game with the site's names, from options of which a script has `given` some. */
  async create(module: GameModule, options: object, given: object): Promise<OpenedGame> {
    const [fullRules, reader] = await this.#download(module);
    const rules = await withSiteNames(this.#tag, fullRules, module.setup, given);
    const game = createChecked(rules, reader, options);
    await this.#prepareViews(module, game);
    return { module, game, scenario: scenarioId(options) };
  }

  /** Within a task: puts the tag's own file in play, or shows its story. */
  async openSource(origin: Origin): Promise<void> {
    const source = await this.#readSource();
    return source instanceof StoryPlayer ? source.show() : this.#services.launcher.begin(source, origin);
  }

  /** Checks the tag's own file, and has the title screen name it. */
  async previewSource(): Promise<void> {
    const source = await this.#readSource();
    // Continue is offered for the game on show.
    if (!(source instanceof StoryPlayer) && source.game.snapshot().scenario)
      this.#tag.settings.switchMode(source.game.mode);
  }

  /** Downloads what draws scenarios and stories. */
  async views(): Promise<ScenarioViews> {
    const [views] = await Promise.all([
      this.#tag.download(this.#services.scenarioViews),
      this.#tag.language.load(['scenario']),
    ]);
    return views.default;
  }

  /** Reads what the `src` attribute points to, or else the tag's child script. */
  async #readSource(): Promise<OpenedGame | StoryPlayer> {
    const { settings } = this.#tag;
    const content = parseFile(
      settings.inlineSource?.textContent ?? (await fetchSource(settings.get('src')!)),
    );
    const source = isStory(content)
      ? await this.#readStory(content, 'src')
      : await this.readDocument(asDocument(content), { isSource: true });
    const title = source instanceof StoryPlayer ? source.story.title : source.game.snapshot().scenario?.title;
    this.#services.session.setCover(title ? (await this.views()).cover(title) : null);
    return source;
  }

  /** An author hears of a fault in any chapter at once, and not when a player has got that far. */
  async #readStory(content: Record<string, unknown>, source: StorySource): Promise<StoryPlayer> {
    const player = new StoryPlayer(this.#services, content, source);
    for (const chapter of player.story.chapters) await player.read(chapter);
    return player;
  }

  /** A scenario's goal is on screen from its first frame. */
  async #prepareViews({ help, rules }: GameModule, game: Game): Promise<void> {
    const { scenario, goal } = game.snapshot();
    await Promise.all([
      scenario && this.views(),
      goal && help.goal && this.#tag.download(help.goal),
      goal && this.#tag.language.load([`${rules.mode}-help`]),
    ]);
  }

  /** What it takes to check and play any game of this kind. */
  #download({ rules, fullRules, reader }: GameModule): Promise<[Rules, Reader]> {
    return Promise.all([fullRules ? this.#tag.download(fullRules.load) : rules, this.#tag.download(reader)]);
  }
}
