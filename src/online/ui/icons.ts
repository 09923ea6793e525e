import { CLOSE } from '../../ui/glyphs.ts';

export const CHECK = 'M48 272l56-56 96 96L408 104l56 56-264 264z';
export const HOURGLASS = 'M112 48h288v64L296 256l104 144v64H112v-64l104-144L112 112z';
const SIGNAL_BARS = 'M64 320h96v128H64zm144-128h96v256h-96zM352 64h96v384h-96z';
const TURNING_ARROW = 'M448 64v168H280l60-60a120 120 0 1 0 24 136l66 32a192 192 0 1 1-38-220z';

export const STATUS_ICONS = {
  connected: SIGNAL_BARS,
  connecting: HOURGLASS,
  reconnecting: TURNING_ARROW,
  offline: CLOSE,
};
