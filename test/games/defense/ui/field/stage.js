import { BehaviorSubject, Subject } from 'rxjs';
import { Battlefield } from '../../../../../src/games/defense/ui/field/field.ts';
import { define } from '../../../../../src/ui/define.ts';
import { mountShell } from '../../../mount.js';

define({ 'dukes-battlefield': Battlefield });

/** Puts a battlefield on the page, with a store that has no clock. `show` changes part of the snapshot. */
export function stage(snapshot, { width = 800, height = 520 } = {}) {
  const store = {
    running$: new BehaviorSubject(false),
    snapshot$: new BehaviorSubject(snapshot),
    events$: new Subject(),
    progress$: new BehaviorSubject(0),
  };
  const tag = { number: String, restyled$: new Subject(), visible$: new BehaviorSubject(true) };
  const host = document.body.appendChild(document.createElement('div'));
  host.style.cssText = `width: ${width}px; height: ${height}px`;
  const shell = mountShell(host, store, tag);
  const field = shell.appendChild(document.createElement('dukes-battlefield'));
  async function show(changes) {
    store.snapshot$.next({ ...snapshot, ...changes });
    await field.updateComplete;
  }
  return { store, tag, host, shell, field, show };
}
