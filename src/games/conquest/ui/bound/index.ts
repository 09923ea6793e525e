// What conquest's public elements hold outside the tag's own screen: a lazy part.
import { html, type TemplateResult } from 'lit';
import { define } from '../../../../ui/define.ts';
import { BoundDock } from './bound-dock.ts';

define({ 'dukes-bound-dock': BoundDock });

const views: Record<string, () => TemplateResult> = {
  'dukes-map': () => html`<dukes-map-view part="map"></dukes-map-view>`,
  'dukes-standings': () => html`<dukes-standings-view part="standings"></dukes-standings-view>`,
  'dukes-castle-panel': () => html`<dukes-bound-dock .kind=${'panel'}></dukes-bound-dock>`,
  'dukes-attack-dialog': () => html`<dukes-bound-dock .kind=${'dialog'}></dukes-bound-dock>`,
};

export default views;
