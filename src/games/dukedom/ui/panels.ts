import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../runtime/state.ts';
import type { Store } from '../../../runtime/store.ts';
import type { Dukedom } from '../rules/types.ts';
import { GROUPS, type Group } from './groups.ts';
import { newYears } from './new-years.ts';
import { keepNote, readNote } from './year-notes.ts';

/** The report on the year gone by, or the one on how the dukedom stands. A large box shows both at once. */
export type ReportPage = 'summary' | 'state';

export interface OpenPanels {
  group: Group;
  report: ReportPage | null;
  charts: boolean;
}

/**
 * Owns what the player has open, which is stored with the game. A new year opens with its reports, and then with the
 * plan's first group.
 */
export class Panels {
  readonly #store: Store<Dukedom>;
  readonly #open$ = new BehaviorSubject<OpenPanels>({ group: 'fields', report: null, charts: false });
  readonly open$: State<OpenPanels> = this.#open$;

  constructor(store: Store<Dukedom>) {
    this.#store = store;
    const { group, report, charts } = readNote(store, 'panels') ?? {};
    this.#open$.next({
      group: GROUPS.find((name) => name === group) ?? 'fields',
      report: report === 'summary' || report === 'state' ? report : null,
      charts: charts === true,
    });
    newYears(store).subscribe(() => {
      this.showGroup('fields');
      if (store.playable) this.showReport('summary');
    });
  }

  get open(): OpenPanels {
    return this.#open$.value;
  }

  /** What the side panel shows. An event or a war that awaits an order comes before all else. */
  get current(): 'event' | 'war' | 'reports' | 'plan' {
    const { phase, status } = this.#store.snapshot$.value;
    if (phase === 'event' || phase === 'war') return phase;
    const canPlan = this.#store.playable && status === 'playing';
    return canPlan && !this.open.report ? 'plan' : 'reports';
  }

  showGroup(group: Group): void {
    this.#change({ group });
  }

  showReport(report: ReportPage): void {
    this.#change({ report });
  }

  closeReports(): void {
    this.#change({ report: null });
  }

  toggleReports(): void {
    if (this.open.report) this.closeReports();
    else this.showReport('state');
  }

  toggleCharts(): void {
    this.#change({ charts: !this.open.charts });
  }

  #change(changes: Partial<OpenPanels>): void {
    this.#open$.next({ ...this.open, ...changes });
    keepNote(this.#store, 'panels', this.open);
  }
}
