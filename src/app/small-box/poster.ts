import { html, type TemplateResult } from 'lit';
import { distinctUntilChanged, EMPTY, map, noop, Observable, switchMap, combineLatest } from 'rxjs';
import { ShellElement } from '../../ui/shell-element.ts';
import styles from './poster.css';

/** `<dukes-poster>`: the game's name and Play, over its picture. */
export class Poster extends ShellElement {
  static override styles = styles;

  override connectedCallback(): void {
    super.connectedCallback();
    // Nobody can play behind it, so time waits, unless there are bound elements to play in.
    const held$ = combineLatest([this.session.store$, this.tag.presence.others$]).pipe(
      map(([store, others]) => (store?.playable && !others.length ? store : null)),
      distinctUntilChanged(),
      switchMap((store) => (store ? new Observable<never>(() => store.hold()) : EMPTY)),
    );
    this.watch(held$, noop);
  }

  protected override render(): TemplateResult {
    return html`<div class="card">
      <slot name="logo"><h2>${this.t('title.name')}</h2></slot>
      ${this.button('title.play', () => this.shell.play(), 'primary')}
    </div>`;
  }
}
