import { html, svg, type TemplateResult } from 'lit';
import type { BuildingKind, EnemyKind, HeroKind, Power, SoldierKind } from '../rules/kinds.ts';
import { BUILDING_ART } from './field/art/buildings.ts';
import { FOES } from './field/art/foes.ts';
import { FRIENDS } from './field/art/friends.ts';
import { POWER_ART } from './field/art/powers.ts';
import { INK, isTranslucent, livery, type Art } from './field/art/strokes.ts';

const DRAWINGS = { ...BUILDING_ART, ...FRIENDS, ...FOES, ...POWER_ART };

export type PortraitKind = BuildingKind | SoldierKind | HeroKind | EnemyKind | Power;

/** The field's own drawing of a kind. It is sized as any `.icon` is. */
export function portrait(kind: PortraitKind): TemplateResult {
  const drawing = DRAWINGS[kind];
  const art: Art = Array.isArray(drawing) ? drawing : drawing(livery(), 0, 6);
  const [box, line] = kind in BUILDING_ART ? ['-66 -88 132 132', 4] : ['-100 -104 200 200', 6];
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
