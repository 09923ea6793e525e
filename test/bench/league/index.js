import expander from './expander.js';
import marshal from './marshal.js';
import pest from './pest.js';
import rusher from './rusher.js';
import sniper from './sniper.js';
import streamer from './streamer.js';
import turtle from './turtle.js';
import warlord from './warlord.js';

/** The bots that the master's weights were tuned against. */
export const SPARRING = { expander, marshal, pest, rusher, sniper, streamer, turtle, warlord };

/** The bots that it never met in tuning. */
export const HELD_OUT = {};
