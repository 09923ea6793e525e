import { html, type TemplateResult } from 'lit';
import type { Arrow } from '../../../ui/canvas/neighbour.ts';
import { GamePiece, type Scene } from '../../../ui/piece.ts';
import type { Conquest } from '../rules/index.ts';
import type { AttackDialog } from './attack-dialog.ts';
import type { ConquestMap } from './map/map.ts';
import { herald } from './news.ts';
import { castlesOf, ITEMS, produce, type Item, type Plan, type QueueOrder } from './orders.ts';
import css from './scene.css';

const ZOOM = 1.4;

const isArrow = (key: string): key is Arrow => key.startsWith('Arrow');

/** `<dukes-conquest>`: the map beside its dock. It holds the plan of attack, and routes picks and keys. */
export class ConquestScene extends GamePiece<Conquest> implements Scene {
  static override sheet = css;

  #plan: Plan | null = null;
  /** The castle of their own that the player selected last. */
  #home: number | undefined;

  get #map(): ConquestMap {
    return this.querySelector('dukes-map')!;
  }

  get #commanding(): boolean {
    return this.store.playable && this.snapshot.status === 'playing' && !this.snapshot.outcome;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { selected$, events$, playable } = this.store;
    if (playable && !this.hasUpdated)
      selected$.next(selected$.value ?? castlesOf(this.snapshot)[0]?.id ?? null);
    this.watch(selected$, (id) => {
      if (id !== null && this.#owns(id)) this.#home = id;
      this.requestUpdate();
    });
    const report = herald(this.table);
    // The last screen tells the end; a note would cover its heading.
    this.watch(events$, (event) => this.snapshot.status === 'over' || report(event, this.snapshot));
  }

  enter(): void {
    void this.updateComplete.then(async () => {
      await this.#map.updateComplete;
      const dialog = this.querySelector<AttackDialog>('dukes-attack-dialog');
      if (dialog && this.#plan?.step !== 'target') dialog.focus({ preventScroll: true });
      else this.#map.focusCastle(this.#plan?.to ?? this.store.selected$.value ?? this.#home ?? 0);
    });
  }

  press(key: string): boolean {
    const plan = this.#plan;
    if (key === '+' || (key === '-' && plan?.step !== 'troops')) {
      this.#map.zoomBy(key === '+' ? ZOOM : 1 / ZOOM);
      return true;
    }
    return plan ? this.#pressInDialog(key, plan) : this.#pressOnMap(key);
  }

  #pressOnMap(key: string): boolean {
    const castle = this.store.selected$.value;
    const item: Item | undefined = ITEMS[parseInt(key)];
    if (isArrow(key)) {
      const next = this.#map.neighbour(castle, key);
      this.store.selected$.next(next);
      this.#map.focusCastle(next);
    } else if (!this.#commanding || !(item || key === '.' || key === 'Enter')) return false;
    else if (castle === null || !this.#owns(castle)) this.table.tell(this.t('conquest.ownOnly'));
    else if (key === 'Enter') this.#open(castle);
    else void this.#order(item ? produce(castle, item) : { type: 'cancel', castle });
    return true;
  }

  #pressInDialog(key: string, plan: Plan): boolean {
    const { step, from, to } = plan;
    if (key === 'Escape' && step === 'target') this.#follow({ step: 'attacks', from, to: from });
    else if (key === 'Escape' || key === '.') this.#follow(null);
    else if (key === 'Enter' && step === 'attacks') this.#follow({ ...plan, step: 'target' });
    else if (key === 'Enter' && step === 'target') this.#pick(to);
    else if (isArrow(key)) {
      if (step === 'target') this.#follow({ ...plan, to: this.#map.neighbour(to, key) });
    } else if (!/^([\d -]|Enter)$/.test(key)) return false;
    else if (step === 'troops') this.querySelector<AttackDialog>('dukes-attack-dialog')!.press(key);
    return true;
  }

  /** Changes a castle's queue, and tells screen readers what came of it. */
  async #order(order: QueueOrder): Promise<void> {
    if (!(await this.store.dispatch(order)).ok) return;
    const { queue, gold } = this.snapshot.castles[order.castle];
    this.table.announce(this.t('conquest.queued', { count: queue.length, gold }));
  }

  #owns(id: number): boolean {
    return this.snapshot.castles[id].owner === this.snapshot.seat;
  }

  #open(from: number, to = from): void {
    this.store.selected$.next(from);
    this.#follow({ step: from === to ? 'attacks' : 'troops', from, to });
  }

  /** Moves to another step, or closes the dialog. It renders at once, so that the next key finds the step. */
  #follow(plan: Plan | null): void {
    // The focus goes to the map, where nothing would say why.
    if (plan?.step === 'target' && this.#plan?.step !== 'target') this.table.announce(this.t('attack.pick'));
    this.#plan = plan;
    this.requestUpdate();
    this.performUpdate();
    this.enter();
  }

  #pick(id: number | null): void {
    const plan = this.#plan;
    if (!plan) this.store.selected$.next(id);
    else if (id === plan.from) this.table.tell(this.t('attack.another'));
    else if (id !== null) this.#follow({ ...plan, step: 'troops', to: id });
  }

  #focused(id: number): void {
    if (!this.#plan) this.store.selected$.next(id);
    else if (this.#plan.step === 'target') this.#plan = { ...this.#plan, to: id };
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (this.#home === undefined || !this.#owns(this.#home)) this.#home = castlesOf(this.snapshot)[0]?.id;
    // The host page can step the game under an open dialog, and the castle may fall.
    if (this.#plan && !(this.#commanding && this.#owns(this.#plan.from))) {
      this.#plan = null;
      if (this.matches(':focus-within')) this.enter();
    }
  }

  protected override render(): TemplateResult {
    const plan = this.#plan;
    return html`
      <dukes-map
        part="map"
        .picking=${!!plan && plan.step !== 'troops'}
        .target=${plan && plan.to !== plan.from ? plan.to : null}
        @castle-pick=${(event: CustomEvent<number | null>) => this.#pick(event.detail)}
        @castle-focus=${(event: CustomEvent<number>) => this.#focused(event.detail)}
      ></dukes-map>
      ${
        plan
          ? html`<dukes-attack-dialog
            part="dialog"
            class="dock card"
            role="dialog"
            aria-labelledby="attack-title"
            .plan=${plan}
            @plan=${(event: CustomEvent<Plan | null>) => this.#follow(event.detail)}
          ></dukes-attack-dialog>`
          : html`<dukes-castle-panel
            part="panel"
            class="dock card"
            role="group"
            aria-labelledby="castle-title"
            .home=${this.#commanding ? this.#home : undefined}
            @order=${(event: CustomEvent<QueueOrder>) => this.#order(event.detail)}
            @attack=${(event: CustomEvent<number>) => this.#open(this.#home!, event.detail)}
          ></dukes-castle-panel>`
      }
    `;
  }
}
