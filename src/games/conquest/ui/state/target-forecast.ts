import { BehaviorSubject } from 'rxjs';
import type { State } from '../../../../runtime/state.ts';

export interface ForecastText {
  /** When the troops arrive, then on a second line what comes of it. */
  text: string;
  tone: 'good' | 'bad' | '';
}

/** What would come of a quick send. It takes a whole battle to work out, so the dock and the map share it. */
export class TargetForecast {
  readonly #forecast$ = new BehaviorSubject<ForecastText | null>(null);

  /** Null until there is a target. */
  readonly forecast$: State<ForecastText | null> = this.#forecast$;

  show(forecast: ForecastText | null): void {
    this.#forecast$.next(forecast);
  }
}
