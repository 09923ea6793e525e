import { html, svg, type TemplateResult } from 'lit';
import type { BuildingKind, EnemyKind, HeroKind, Power, SoldierKind } from '../rules/kinds.ts';
import { BUILDING_ART } from './field/art/buildings.ts';
import { ENEMY_ART } from './field/art/enemies.ts';
import { ARMY_ART } from './field/art/army.ts';
import { POWER_ART } from './field/art/powers.ts';
import { INK, kingdomColor } from './field/art/colors.ts';
import { isTranslucent, type Art } from './field/art/strokes.ts';

const DRAWINGS = { ...BUILDING_ART, ...ARMY_ART, ...ENEMY_ART, ...POWER_ART };

/** The part of a drawing that is shown, and the width of its outline. */
const BUILDING_FRAME = { box: '-66 -88 132 132', line: 4 };
const FIGURE_FRAME = { box: '-100 -104 200 200', line: 6 };

export type PortraitKind = BuildingKind | SoldierKind | HeroKind | EnemyKind | Power;

/** The field's own drawing of a kind. It is sized as any `.icon` is. */
export function portrait(kind: PortraitKind): TemplateResult {
  const drawing = DRAWINGS[kind];
  const art: Art = Array.isArray(drawing) ? drawing : drawing(kingdomColor(), 0, ['left', 'right']);
  const { box, line } = kind in BUILDING_ART ? BUILDING_FRAME : FIGURE_FRAME;
  const shape = (path: string, fill: string, stroke: string, width: number) =>
    svg`<path d=${path} .style=${`fill:${fill};stroke:${stroke};stroke-width:${width}`}></path>`;
  return html`<svg class="icon portrait" viewBox=${box} stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
    ${art.map(([color, path, width]) => {
      const ink = isTranslucent(color) ? 'none' : INK;
      return width
        ? [shape(path, 'none', ink, width + line * 1.6), shape(path, 'none', color, width)]
        : shape(path, color, ink, line);
    })}
  </svg>`;
}
