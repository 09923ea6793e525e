import { BehaviorSubject, map, merge, of, switchMap } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';
import type { Store } from '../../../../runtime/store.ts';
import type { TagContext } from '../../../../runtime/tag-context.ts';
import type { Conquest } from '../../rules/index.ts';
import { TROOPS, type Troop, type Troops } from '../../rules/types.ts';
import type { Plan } from '../state/current-plan.ts';
import type { ForecastText } from '../state/target-forecast.ts';
import { Draft } from './draft.ts';
import { forecastText } from './forecast-text.ts';
import { Planner } from './planner.ts';
import { sendTroops, sumTroops, type SendOrder } from './send-orders.ts';

/** An attack with exact numbers: from the list of current attacks, to a target, to the troops. */
export class AttackPlanner extends Planner {
  readonly #draft$ = new BehaviorSubject(new Draft());
  readonly draft$: State<Draft> = this.#draft$;

  constructor(store: Store<Conquest>, tag: TagContext) {
    super(store, tag);
    // Another target may leave fewer castles to draw on, and in a shared game troops fall meanwhile.
    const garrisonChanges$ = merge(store.snapshot$, this.selection.group$);
    const draftFor = (plan: Plan | null) =>
      plan?.step === 'troops'
        ? garrisonChanges$.pipe(map(() => this.draft$.value.limitedTo(this.available(plan))))
        : of(new Draft());
    this.current.plan$.pipe(switchMap(draftFor)).subscribe(this.#draft$);
  }

  press(key: string, plan: Plan): void {
    if (key === 'Escape' && plan.step === 'target') this.goTo('attacks', plan);
    else if (key === 'Escape' || key === '.') this.current.close();
    else if (plan.step === 'troops') this.#pressOnTroops(key, plan);
    else if (key === 'Enter' && plan.step === 'attacks') this.goTo('target', plan);
    else if (key === 'Enter') this.pick(plan.to, plan);
  }

  pick(id: number | null, { from }: Plan): void {
    if (id === from) this.refusal.showAndAnnounce(this.tag.t('attack.another'));
    else if (id !== null) this.current.open({ step: 'troops', from, to: id });
  }

  available(plan: Plan): Troops {
    return sumTroops(this.sources(plan));
  }

  forecast(plan: Plan): ForecastText {
    return forecastText(this.snapshot, this.#sendOrders(plan), this.tag);
  }

  /** Chooses as near to `wanted` as the garrison allows, and returns how many that is. */
  choose(troop: Troop, wanted: number, plan: Plan): number {
    const count = Math.max(0, Math.min(Math.floor(wanted) || 0, this.available(plan)[troop]));
    this.#draft$.next(this.draft$.value.with(troop, count));
    this.refusal.clear();
    return count;
  }

  chooseAll(plan: Plan): void {
    for (const troop of TROOPS) this.choose(troop, Infinity, plan);
    this.tag.announce(this.forecast(plan).text);
  }

  add(troop: Troop, change: number, plan: Plan): void {
    const { tag } = this;
    const wanted = this.draft$.value.troops[troop] + change;
    const count = this.choose(troop, wanted, plan);
    const facts = { name: tag.t(`troop.${troop}`), count, of: this.available(plan)[troop] };
    if (wanted > facts.of) this.refusal.showAndAnnounce(tag.t('attack.noMore', facts));
    else tag.announce(`${tag.t('attack.chosen', facts)}. ${this.forecast(plan).text}`);
  }

  confirm(plan: Plan): void {
    void this.sendAndClose(this.#sendOrders(plan));
  }

  #pressOnTroops(key: string, plan: Plan): void {
    const { lastAdded } = this.draft$.value;
    const troop: Troop | undefined = TROOPS[Number(key) - 1];
    if (key === 'Enter') this.confirm(plan);
    else if (key === '-' && lastAdded) this.add(lastAdded, -1, plan);
    else if (troop) this.add(troop, 1, plan);
  }

  #sendOrders(plan: Plan): SendOrder[] {
    return sendTroops(this.sources(plan), plan.to, this.draft$.value.troops);
  }
}
