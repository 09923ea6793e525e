import { EMPTY, switchMap } from 'rxjs';
import { Clock } from './clock.ts';
import { GameLoader } from './game-loader.ts';
import type { GameList, Lazy } from './game-module.ts';
import { hostEvents } from './host-events.ts';
import { HostState } from './host-state.ts';
import { Instances } from './instances.ts';
import { Launcher } from './launcher.ts';
import { autosaveGames } from './saves/autosave-games.ts';
import { SaveService } from './saves/save-service.ts';
import type { ScenarioViews } from './scenario-views.ts';
import { Session } from './session.ts';
import { TagContext } from './tag-context.ts';

/**
 * Builds one tag's runtime and connects its pieces. Nothing outside the tag refers to them, so their
 * subscriptions need no ending: they are collected with it.
 */
export class Services {
  readonly tag: TagContext;
  readonly games: GameLoader;
  readonly session = new Session();
  readonly clock: Clock;
  readonly launcher = new Launcher(this);
  readonly saves: SaveService;
  readonly hostState: HostState;
  /** State that a game keeps from one playing to the next, for as long as the tag lasts. */
  readonly instances = new Instances();
  readonly scenarioViews: Lazy<ScenarioViews>;

  constructor(element: HTMLElement, games: GameList, scenarioViews: Lazy<ScenarioViews>) {
    this.scenarioViews = scenarioViews;
    const { session } = this;
    const tag = new TagContext(element, games);
    this.tag = tag;
    this.games = new GameLoader(tag, games);
    this.clock = new Clock(tag, session);
    this.saves = new SaveService(this);
    this.hostState = new HostState(session, tag.settings);

    autosaveGames(tag, session, this.saves).subscribe();
    hostEvents(session, this.hostState).subscribe(({ type, detail }) => tag.emit(type, detail));
    session.store$
      .pipe(switchMap((store) => store?.refusals$ ?? EMPTY))
      .subscribe((reason) => tag.notify(tag.t(`refused.${reason}`)));
  }
}
