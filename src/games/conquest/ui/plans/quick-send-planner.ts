import { combineLatest, map, of, startWith, switchMap, type Observable } from 'rxjs';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import { total } from '../../rules/troops.ts';
import type { Plan } from '../state/current-plan.ts';
import { TargetForecast, type ForecastText } from '../state/target-forecast.ts';
import { forecastText } from './forecast-text.ts';
import { Planner } from './planner.ts';
import { sendShare, sumTroops, type SendOrder } from './send-orders.ts';
import { SendShare, SHARES } from '../state/send-share.ts';

/** Sends a share of the garrison, at the end of a drag or on Enter. */
export class QuickSendPlanner extends Planner {
  readonly #share = this.uiState(SendShare);
  readonly #target = this.uiState(TargetForecast);
  readonly forecast$ = this.#target.forecast$;

  constructor(store: Store<Conquest>, tag: TagContext) {
    super(store, tag);
    this.current.plan$
      .pipe(switchMap((plan) => this.#forecastsOf(plan)))
      .subscribe((forecast) => this.#target.show(forecast));
  }

  press(key: string, plan: Plan): void {
    const share: number | undefined = SHARES[Number(key) - 1];
    if (key === 'Escape' || key === '.') this.current.close();
    else if (key === 'Enter') this.pick(plan.to, plan);
    else if (key === 'q') this.#share.cycle();
    else if (share) this.#share.set(share);
  }

  pick(id: number | null, plan: Plan): void {
    // A drag is over whatever comes of it, and a refusal then shows over the panel.
    if (plan.dragged) this.current.close();
    else if (id === plan.from) this.refusal.showAndAnnounce(this.tag.t('attack.another'));
    if (id === null || id === plan.from) return;

    const aimed = { ...plan, to: id };
    if (!this.troopCount(aimed)) this.refusal.showAndAnnounce(this.tag.t('quick.empty'));
    else if (plan.dragged) void this.send(this.#sendOrders(aimed));
    else void this.sendAndClose(this.#sendOrders(aimed));
  }

  troopCount(plan: Plan): number {
    return total(sumTroops(this.#sendOrders(plan)));
  }

  #sendOrders(plan: Plan): SendOrder[] {
    return sendShare(this.sources(plan), plan.to, this.#share.percent$.value);
  }

  #forecastsOf(plan: Plan | null): Observable<ForecastText | null> {
    if (plan?.step !== 'quick' || plan.to === plan.from) return of(null);
    const languageChanges$ = this.tag.restyled$.pipe(startWith(null));
    return combineLatest([
      this.store.snapshot$,
      this.selection.group$,
      this.#share.percent$,
      languageChanges$,
    ]).pipe(map(() => forecastText(this.snapshot, this.#sendOrders(plan), this.tag)));
  }
}
