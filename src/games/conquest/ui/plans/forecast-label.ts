import { html, type TemplateResult } from 'lit';
import { adoptStyles } from '../../../../ui/adopt-styles.ts';
import { buttonSize } from '../map/castle-buttons.ts';
import { siteOf, type MapFrame } from '../map/frame.ts';
import type { ForecastText } from '../state/target-forecast.ts';
import styles from './forecast-label.css';
import forecastStyles from './forecast.css';

/** Pixels that the label needs between its castle and the view's side, and its top. */
const ROOM_BESIDE = 92;
const ROOM_ABOVE = 110;

/** Repeats a quick send's forecast over its target, where a dragging player looks. `root` is the map's. */
export function forecastLabel(
  root: ShadowRoot,
  frame: MapFrame,
  target: number,
  { text, tone }: ForecastText,
): TemplateResult {
  adoptStyles(root, [forecastStyles, styles]);
  const [x, y] = siteOf(frame, target);
  // Clear of the finger, and below the castle where there is no room above.
  const gap = Math.max(40, buttonSize(frame) * 0.7);
  const above = y > ROOM_ABOVE;
  const left = Math.max(ROOM_BESIDE, Math.min(x, frame.camera.width - ROOM_BESIDE));
  const place = `left: ${left}px; top: ${above ? y - gap : y + gap}px; translate: -50% ${above ? -100 : 0}%`;
  return html`<div class="overlay" aria-hidden="true"><p class="forecast ${tone}" .style=${place}>${text}</p></div>`;
}
