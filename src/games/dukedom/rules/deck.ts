import type { Card, Choice, Effects } from './types.ts';

const sure = (id: string, effects: Effects): Choice => ({ id, effects });
const risky = (id: string, effects: Effects, chance: number, mishap: Effects): Choice => ({
  id,
  effects,
  risk: { chance, effects: mishap },
});
const card = (id: string, ...choices: Choice[]): Card => ({ id, choices });

/**
 * The special events. Grain is in bushels a peasant; land, peasants and the rival's men are in percent.
 * Each has a choice that costs no grain, so that an empty granary never leaves the player stuck.
 *
 * To add one:
 * 1. Give it a card of two to four choices here.
 * 2. Add its strings to each locales/<language>/dukedom-events.json. Any of them may use {rival}.
 *      event.<id>.title, event.<id>.text   the card
 *      event.<id>.<choice>                 the button
 *      event.<id>.<choice>.done            what came of it
 *      event.<id>.<choice>.mishap          what came of it instead, for a risky choice that went wrong
 * 3. Run `npm test -- test/games/dukedom`, which tries each choice, looks for each string and checks the balance.
 * 4. Update the number of events and the balance figures in docs/dukedom.md.
 *
 * A save keeps the deck that it began with, so never remove or rename a card or a choice.
 */
export const DECK: Card[] = [
  card(
    'plague',
    sure('physicians', { grain: -5, peasants: -2 }),
    sure('quarantine', { peasants: -4, peasantAttitude: -8 }),
    risky('pray', {}, 50, { peasants: -16 }),
  ),
  card(
    'refugees',
    sure('welcome', { grain: -3, peasants: 10, kingAttitude: -5 }),
    sure('refuse', { kingAttitude: 4, peasantAttitude: -3 }),
  ),
  card(
    'progress',
    sure('feast', { grain: -6, kingAttitude: 12 }),
    sure('requisition', { kingAttitude: 8, peasantAttitude: -10 }),
    sure('excuse', { kingAttitude: -6 }),
  ),
  card(
    'crusade',
    sure('men', { peasants: -6, kingAttitude: 14 }),
    sure('pay', { grain: -5, kingAttitude: 4 }),
    sure('refuse', { kingAttitude: -10 }),
  ),
  card(
    'bandits',
    risky('hunt', { grain: 3, peasantAttitude: 5 }, 45, { peasants: -6 }),
    sure('pay', { grain: -3 }),
    sure('ignore', { peasantAttitude: -7 }),
  ),
  card(
    'marsh',
    sure('hire', { grain: -5, land: 12 }),
    sure('corvee', { land: 10, peasants: -2, peasantAttitude: -9 }),
    sure('leave', { peasantAttitude: 2 }),
  ),
  card(
    'fair',
    sure('tolls', { grain: 4, peasantAttitude: -5 }),
    sure('free', { grain: -1, peasantAttitude: 8 }),
  ),
  card(
    'abbey',
    sure('grant', { land: -6, kingAttitude: 7, peasantAttitude: 7 }),
    sure('sell', { land: -6, grain: 5 }),
    sure('refuse', { peasantAttitude: -3 }),
  ),
  card(
    'wedding',
    sure('dowry', { grain: -7, peasants: 5, land: 6, rival: 10 }),
    sure('decline', { kingAttitude: 3 }),
  ),
  card(
    'spy',
    risky('bribe', { grain: -3, rival: -30 }, 35, { kingAttitude: -12 }),
    sure('denounce', { kingAttitude: 5, rival: 5 }),
  ),
  card(
    'treasure',
    risky('keep', { grain: 8 }, 40, { kingAttitude: -15 }),
    sure('crown', { kingAttitude: 10 }),
    sure('share', { peasantAttitude: 10 }),
  ),
  card(
    'flood',
    sure('dykes', { grain: -4, peasantAttitude: 3 }),
    risky('wait', {}, 55, { land: -8, peasants: -3 }),
  ),
  card(
    'poachers',
    sure('punish', { kingAttitude: 6, peasantAttitude: -7 }),
    sure('pardon', { kingAttitude: -6, peasantAttitude: 7 }),
  ),
  card(
    'tourney',
    risky('ride', { grain: -2, kingAttitude: 7, peasantAttitude: 5 }, 35, { grain: -5 }),
    sure('stay', { kingAttitude: -2 }),
  ),
];
