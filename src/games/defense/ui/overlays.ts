import { html, nothing, type TemplateResult } from 'lit';
import type { Cell } from '../rules/commands.ts';
import { GROUND } from '../rules/kinds.ts';
import { quote } from '../rules/preview.ts';
import { sameCell } from './battle-view.ts';
import type { Tool } from './controls-state.ts';
import type { Controls } from './controls.ts';
import type { FieldLayout } from './field/battlefield.ts';
import { costWords, price } from './widgets.ts';

/** On a touch screen, a price moves to the field's foot when its cell is within this many pixels of the top. */
const TOP_STRIP = 80;

/** The CSS properties that put an element over a cell. */
export function overCell(layout: FieldLayout | undefined, cell: Cell): string {
  const { x, y, size } = layout?.placeOf(cell) ?? { x: 0, y: 0, size: 0 };
  return `--x:${x}px;--y:${y}px;--size:${size}px`;
}

function kindOf(tool: Tool): string {
  if (tool.type === 'build') return tool.kind;
  return tool.type === 'cast' ? tool.power : 'rally';
}

/** The cursor's accessible name: what is in its cell, and what Enter would do there. */
function cursorLabel(controls: Controls): string {
  const { snapshot, t, tag } = controls;
  const { cursor, tool } = controls.state;
  const isHere = (cell: Cell): boolean => sameCell(cell, cursor);
  const building = controls.buildingAt(cursor);
  const ground = Object.entries(GROUND).find(
    ([, letter]) => letter === snapshot.map[cursor.y][cursor.x],
  )?.[0];
  const what = t(building ? `name.${building.kind}` : `ground.${ground}`);
  const words = [t('cell', { what, x: cursor.x + 1, y: cursor.y + 1 })];
  if (snapshot.routes.some((route) => route.some(isHere))) words.push(t('onRoute'));
  if (isHere(snapshot.rally)) words.push(t('name.rally'));
  if (tool) {
    const { cost, refusal } = quote(snapshot, { ...tool, ...cursor });
    words.push(
      t(`name.${kindOf(tool)}`),
      ...(refusal ? [tag.t(`refused.${refusal}`)] : costWords(controls, cost)),
    );
  }
  return words.join(', ');
}

function draftPrice(controls: Controls, layout: FieldLayout | undefined): TemplateResult | typeof nothing {
  const { draft } = controls;
  if (draft?.type !== 'build') return nothing;
  const { cost, refusal } = quote(controls.snapshot, draft);
  if (refusal) return nothing;
  const { touch } = controls.state;
  const nearTop = layout && layout.placeOf(draft).y < TOP_STRIP;
  return html`<p class="quote ${touch ? 'aside' : ''} ${nearTop ? 'low' : ''}" aria-hidden="true" .style=${overCell(layout, draft)}>
    ${price(controls, cost)}${touch ? controls.t('again') : nothing}
  </p>`;
}

/** The elements that lie over cells: the advised spot, the keyboard's cursor and a new building's price. */
export function overlays(controls: Controls, layout: FieldLayout | undefined): TemplateResult {
  const { draft } = controls;
  const { advice, lesson, cursor } = controls.state;
  const advised = advice ?? lesson;
  const spot = advised && controls.cellOf(advised);
  return html`${spot && html`<i class="spot ${draft && sameCell(draft, spot) ? 'aimed-at' : ''}" .style=${overCell(layout, spot)}></i>`}
    <button
      class="cursor"
      data-piece
      aria-label=${cursorLabel(controls)}
      .style=${overCell(layout, cursor)}
      @click=${() => controls.pick(controls.state.cursor)}
    ></button>
    ${draftPrice(controls, layout)}`;
}
