import { html, type TemplateResult } from 'lit';
import type { Arrow } from '../../../ui/canvas/neighbour.ts';
import { GameElement, type Scene } from '../../../ui/game-element.ts';
import type { Conquest } from '../rules/index.ts';
import { Desk } from './desk.ts';
import type { ConquestMap } from './map/map.ts';
import type { Drag } from './map/picking.ts';
import { herald } from './news.ts';
import { aiming, ITEMS, type Item, type Plan } from './orders.ts';
import type { Planner } from './plans/planner.ts';
import { Remark } from './remark.ts';
import styles from './scene.css';

const ZOOM = 1.4;
/** The keys that open a page of the dock. */
const STEPS: Record<string, Plan['step']> = { Enter: 'attacks', s: 'quick', t: 'standing', r: 'rally' };
/** Every key that the scene or a plan may use. Any other is the shell's or the page's. */
const KEYS = /^([\d .+aqrstx-]|Enter|Escape|Arrow.+)$/;

const isArrow = (key: string): key is Arrow => key.startsWith('Arrow');

/** `<dukes-conquest>`: the standings, the map and its dock. It holds the plan, and routes picks and keys. */
export class ConquestScene extends GameElement<Conquest> implements Scene {
  static override styles = styles;

  readonly #remark = new Remark(this);
  #desk!: Desk;
  #plan: Plan | null = null;
  #plans?: typeof import('./plans/index.ts');
  /** What the player did while the plans were downloading. */
  #backlog?: (() => unknown)[];

  get #map(): ConquestMap {
    return this.querySelector('dukes-map')!;
  }

  get #planner(): Planner {
    return this.querySelector('.plan')!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { selected$, events$, playable } = this.store;
    if (!this.#desk) {
      this.#desk = new Desk(this.store, this.tag);
      if (playable) this.store.select(selected$.value ?? this.#desk.home);
      // A first touch is early enough for a drag to find the plans there. A failure is told when they are needed.
      this.addEventListener('pointerdown', () => this.#download().catch(() => {}), { once: true });
    }
    this.watch(this.#desk.changed$);
    this.watch(this.#desk.refusal$, (text) => this.#remark.show(text));
    this.watch(selected$, (id) => {
      this.#desk.noteSelected(id);
      this.requestUpdate();
    });
    const report = herald(this.tag);
    // The last screen tells the end; a note would cover its heading.
    this.watch(events$, (event) => {
      const { snapshot } = this;
      // Whoever watches other people play has no castles to be told about.
      if (snapshot.status !== 'over')
        report(event, playable || !this.store.shared ? snapshot : { ...snapshot, seat: -1 });
    });
  }

  enter(): void {
    void this.updateComplete.then(async () => {
      await this.#map.updateComplete;
      const plan = this.#plan;
      if (plan && !aiming(plan)) this.#planner.focus({ preventScroll: true });
      else this.#map.focusCastle(plan?.to ?? this.store.selected$.value ?? this.#desk.home);
    });
  }

  press(pressed: string): boolean {
    const key = pressed.length > 1 ? pressed : pressed.toLowerCase();
    const plan = this.#plan;
    if (!KEYS.test(key)) return false;
    this.#remark.followKey(key);
    if (this.#backlog) this.#backlog.push(() => this.press(key));
    else if (key === '+' || (key === '-' && plan?.step !== 'troops'))
      this.#map.zoomBy(key === '+' ? ZOOM : 1 / ZOOM);
    else if (!plan) return this.#pressOnMap(key);
    else if (!isArrow(key)) this.#planner.press(key);
    else if (aiming(plan)) this.#follow({ ...plan, to: this.#map.neighbour(plan.to, key) });
    return true;
  }

  #pressOnMap(key: string): boolean {
    const desk = this.#desk;
    const castle = this.store.selected$.value;
    const item: Item | undefined = ITEMS[parseInt(key)];
    if (isArrow(key)) {
      const next = this.#map.neighbour(castle, key);
      this.store.select(next);
      this.#map.focusCastle(next);
    } else if (!desk.commanding || !(item || STEPS[key] || '.aqx'.includes(key))) return false;
    else if (key === 'a') {
      desk.toggleAll();
      this.enter();
    } else if (key === 'q') desk.setShare();
    else if (!desk.owns(castle)) desk.refuse(this.t('conquest.ownOnly'));
    else if (key === 'x') desk.toggle(castle);
    else if (item) void desk.buy(castle, item);
    else if (key === '.') void desk.amend({ type: 'cancel', castle });
    else this.#follow({ step: STEPS[key], from: castle, to: castle });
    return true;
  }

  async #download(): Promise<void> {
    const { tag } = this;
    [this.#plans] = await Promise.all([
      tag.download(() => import('./plans/index.ts')),
      tag.language.load(['plans', 'conquest-help']),
    ]);
  }

  /** Opens the first plan. Time waits for the download, and nothing that the player does meanwhile is lost. */
  async #begin(plan: Plan): Promise<void> {
    const release = this.store.hold();
    const backlog = (this.#backlog = [() => this.#follow(plan)]);
    try {
      await this.#download();
      this.#backlog = undefined;
      for (const act of backlog) {
        if (this.isConnected) act();
        await Promise.all([this.#planner?.settled, this.updateComplete]);
      }
    } finally {
      this.#backlog = undefined;
      release();
    }
  }

  /** Moves to another step, or back to the panel. It renders at once, so that the next key finds the step. */
  #follow(plan: Plan | null): void {
    if (this.#backlog) return void this.#backlog.push(() => this.#follow(plan));
    if (plan && !this.#plans) return void this.tag.attempt(() => this.#begin(plan));
    if (plan) this.store.select(plan.from);
    this.#remark.show('');
    this.#plan = plan;
    this.requestUpdate();
    this.performUpdate();
    // Moving the focus could pan the map under the pointer.
    if (!plan?.dragged) this.enter();
  }

  #pick(id: number | null, adding?: boolean): void {
    if (this.#backlog) this.#backlog.push(() => this.#pick(id, adding));
    else if (this.#plan) this.#planner.pick(id);
    else this.#desk.pick(id, adding);
  }

  #drag(drag: Drag): void {
    const { from, to, phase } = drag;
    if (this.#backlog) this.#backlog.push(() => this.#drag(drag));
    // Escape may have ended the plan in the middle of the drag.
    else if (phase === 'start' || this.#plan?.dragged) {
      if (phase === 'end') this.#pick(to);
      else if (this.#plan?.to !== (to ?? from))
        this.#follow({ step: 'quick', from, to: to ?? from, dragged: true });
    }
  }

  #focused(id: number): void {
    if (!this.#plan) this.store.select(id);
    else if (aiming(this.#plan)) this.#plan = { ...this.#plan, to: id };
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    // The host page can step the game under an open dialog, and the castle may fall.
    if (this.#plan && !(this.#desk.commanding && this.#desk.owns(this.#plan.from))) {
      this.#plan = null;
      if (this.matches(':focus-within')) this.enter();
    }
  }

  protected override render(): TemplateResult {
    const plan = this.#plan;
    const desk = this.#desk;
    const follow = (event: CustomEvent<Plan | null>) => this.#follow(event.detail);
    return html`
      <dukes-standings .desk=${desk}></dukes-standings>
      <dukes-map
        part="map"
        .picking=${!!plan && (aiming(plan) || plan.step === 'attacks')}
        .commanding=${desk.commanding && (!plan || plan.step === 'quick')}
        .group=${desk.group}
        .target=${plan && plan.to !== plan.from ? plan.to : null}
        @castle-pick=${(event: CustomEvent<number | null>) => this.#pick(event.detail)}
        @castle-add=${(event: CustomEvent<number | null>) => this.#pick(event.detail, true)}
        @castle-drag=${(event: CustomEvent<Drag>) => this.#drag(event.detail)}
        @castle-focus=${(event: CustomEvent<number>) => this.#focused(event.detail)}
      ></dukes-map>
      ${
        plan
          ? this.#plans!.page(plan, desk, follow)
          : html`<dukes-castle-panel
            part="panel"
            class="dock card"
            role="group"
            aria-labelledby="castle-title"
            .desk=${desk}
            @plan=${follow}
          ></dukes-castle-panel>`
      }
      ${this.#remark.note}
    `;
  }
}
