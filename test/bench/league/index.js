import borderer from './borderer.js';
import dodger from './dodger.js';
import expander from './expander.js';
import feinter from './feinter.js';
import marshal from './marshal.js';
import pest from './pest.js';
import rusher from './rusher.js';
import sniper from './sniper.js';
import steward from './steward.js';
import streamer from './streamer.js';
import swarm from './swarm.js';
import turtle from './turtle.js';
import vulture from './vulture.js';
import warlord from './warlord.js';

/** The bots that the master's weights were tuned against. */
export const SPARRING = {
  dodger,
  expander,
  marshal,
  pest,
  rusher,
  sniper,
  steward,
  streamer,
  turtle,
  vulture,
  warlord,
};

/** The bots that it never met in tuning. */
export const HELD_OUT = { borderer, feinter, swarm };
