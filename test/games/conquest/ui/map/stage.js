import { BehaviorSubject, Subject } from 'rxjs';
import english from '../../../../../locales/en/conquest.json';
import { createGame } from '../../../../../src/engine.ts';
import { ConquestMap } from '../../../../../src/games/conquest/ui/map/map.ts';
import { define } from '../../../../../src/ui/define.ts';
import { mountShell } from '../../../mount.js';

define({ 'dukes-map': ConquestMap });

/** Puts a map of a real game on the page, with a store whose time moves only by `step`. */
export function stage(options, { width = 800, height = 500, still = false } = {}) {
  const game = createGame('conquest', options);
  const store = {
    running$: new BehaviorSubject(false),
    snapshot$: new BehaviorSubject(game.snapshot()),
    events$: new Subject(),
    progress$: new BehaviorSubject(0),
    selected$: new BehaviorSubject(null),
    select: (id) => store.selected$.next(id),
  };
  const tag = {
    t: (key, facts = {}) =>
      (english[key] ?? english[`${key}.other`]).replace(/{(\w+)}/g, (_, name) => facts[name]),
    number: String,
    get hasFocus() {
      return host.matches(':focus-within');
    },
    download: (load) => load(),
    attempt: (task) => (tag.downloaded = task()),
    restyled$: new Subject(),
    visible$: new BehaviorSubject(true),
  };
  const host = document.body.appendChild(document.createElement('div'));
  const shell = mountShell(host, store, tag);
  const map = Object.assign(document.createElement('dukes-map'), { still });
  map.style.cssText = `width: ${width}px; height: ${height}px`;
  shell.append(map);

  const events = [];
  game.listen((event) => events.push(event));
  function step(turns) {
    game.step(turns);
    store.snapshot$.next(game.snapshot());
    for (const event of events.splice(0)) store.events$.next(event);
  }
  return { game, store, tag, host, map, step };
}
