import 'dukes-of-the-realm';
import type {
  Bot,
  ConquestCommand,
  ConquestOptions,
  ConquestSnapshot,
  GameCommand,
  GameOptions,
  GameSnapshot,
  Mode,
} from 'dukes-of-the-realm';
import { createGame, restoreGame, type Conquest, type Game } from 'dukes-of-the-realm/engine';

const tag = document.createElement('dukes-of-the-realm');
tag.gridWidth = tag.npcs * 40;
tag.theme = 'dark';
tag.addEventListener('dukes-capture', ({ detail }) => detail.castle.toFixed());
document.addEventListener('dukes-error', ({ detail }) => detail.code.trim());

const { snapshot } = tag;
export const knights: number = snapshot?.mode === 'conquest' ? snapshot.castles[0].troops.knight : 0;
export const gold: number = createGame('conquest').snapshot().castles[0].gold;

// @ts-expect-error: not a theme
tag.theme = 'plaid';
// @ts-expect-error: a number
tag.npcs = 'three';
// @ts-expect-error: a turn has no castle
tag.addEventListener('dukes-turn', ({ detail }) => detail.castle);
// @ts-expect-error: not a troop
export const dragons = snapshot?.mode === 'conquest' && snapshot.castles[0].troops.dragon;

// Snapshots
export const stop: () => void = tag.subscribe((now) => now?.mode === 'quest' && now.hero.hp);
export const grain: number = snapshot?.mode === 'dukedom' ? snapshot.grain : 0;
export const wave = (now: GameSnapshot<'defense'>): number => now.wave;
const restored = restoreGame('').snapshot();
export const keys: string[] = restored.mode === 'quest' ? restored.keys : [];
export const playOn = (game = restoreGame('')): Game => (game.dispatch(game.suggest()!), game);
// @ts-expect-error: there may be no game
tag.subscribe((now) => now.turn);
// @ts-expect-error: only conquest has castles
tag.subscribe((now) => now?.castles);
// @ts-expect-error: not a mode
export const chess = snapshot?.mode === 'chess';

// Commands
const train: ConquestCommand = { type: 'train', castle: 0, troop: 'knight' };
tag.dispatch(train);
tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 3 }, seat: 0 });
tag.dispatch({ type: 'send', kind: 'goblin' });
tag.dispatch({ type: 'plan', food: 1300, attack: 'king' });
tag.dispatch({ type: 'standing', castle: 0, train: null });
export const give = (commands: GameCommand[]) => commands.map((command) => tag.dispatch(command));
// @ts-expect-error: not a command
tag.dispatch({ type: 'fly' });
// @ts-expect-error: no troop
tag.dispatch({ type: 'train', castle: 0 });
// @ts-expect-error: not a troop
tag.dispatch({ type: 'train', castle: 0, troop: 'dragon' });
// @ts-expect-error: not a troop
tag.dispatch({ type: 'send', from: 0, to: 1, troops: { knight: 1, dragon: 1 } });
// @ts-expect-error: a misspelt field
tag.dispatch({ type: 'plan', food: 1300, plnat: 100 });
// @ts-expect-error: a castle is a number
tag.dispatch({ type: 'upgrade', castle: 'Aubelle' });
// @ts-expect-error: another game's command
createGame('quest').dispatch(train);

// Options
const options: ConquestOptions = { rules: 'siege', dukes: ['human', 'hard'] };
export const siege: GameOptions<'conquest'> = { ...options, id: 'siege' };
const fixed = { dukes: ['human', 'easy'], castles: [{ x: 1, y: 1, owner: 0, door: 'east' }] } as const;
tag.newGame();
tag.newGame(options);
tag.newGame(siege);
tag.newGame(fixed);
tag.newGame({ seed: 7 });
tag.newGame({ mode: 'quest', hero: null, difficulty: 'hard', id: 'first' });
tag.newGame({ mission: 'endless', progress: { won: 2, heroes: { paladin: 5 } } });
createGame('conquest', fixed);
createGame<'conquest'>('conquest', options);
export const start = (mode: Mode, seed: string): Game => createGame(mode, { seed });
// @ts-expect-error: not a rule set
export const wrong: ConquestOptions = { rules: 'chess' };
// @ts-expect-error: not a mode
tag.newGame({ mode: 'chess' });
// @ts-expect-error: a misspelt option
tag.newGame({ seed: 'a', gridWith: 100 });
// @ts-expect-error: not a difficulty
tag.newGame({ difficulty: 'brutal' });
// @ts-expect-error: another game's option
tag.newGame({ mode: 'quest', gridWidth: 100 });
// @ts-expect-error: the options of two games
tag.newGame({ hero: 'wizard', gridWidth: 100 });
// @ts-expect-error: not a door
tag.newGame({ castles: [{ x: 1, y: 1, door: 'up' }] });
// @ts-expect-error: not options
tag.newGame('quest');
// @ts-expect-error: another game's option
createGame('conquest', { seed: 'a', hero: 'wizard' });
// @ts-expect-error: not a controller
createGame('conquest', { dukes: ['human', 'genius'] });
// @ts-expect-error: a number
createGame('conquest', { neutrals: 'many' });
// @ts-expect-error: not a hero
createGame('quest', { hero: 'bard' });
// @ts-expect-error: not a mission
createGame('defense', { mission: 'last' });
// @ts-expect-error: another game's mode
createGame('dukedom', { mode: 'quest' });

// What the compiler knows only as text, as from a form or from JSON, is checked when it runs.
const order = { type: 'train', castle: 0, troop: 'knight' };
const scenario = { mode: 'conquest', dukes: ['human', 'easy'], castles: [{ x: 1, y: 1, door: 'east' }] };
tag.dispatch(order);
tag.dispatch(JSON.parse(''));
tag.newGame(scenario);
tag.newGame(JSON.parse(''));
createGame('conquest', scenario);
export function open(text: string, some: object, record: Record<string, unknown>) {
  tag.dispatch({ type: 'train', castle: 0, troop: text });
  tag.dispatch({ ...record, type: text });
  tag.newGame({ mode: text, difficulty: text });
  tag.newGame(some);
  tag.newGame(record);
  createGame('quest', { hero: text });
  createGame('quest', some);
  createGame('quest', record);
}

// Bots
const conqueror: Bot<Conquest> = ({ castles }) => castles.map(({ id }) => ({ type: 'upgrade', castle: id }));
const anyGame: Bot = ({ turn }) => (turn ? train : null);
const untyped = () => [order];
tag.bots = { 1: conqueror, 2: anyGame, 3: ({ turn }) => (turn ? { type: 'startWave' } : []) };
tag.bots = { 1: ({ castles }: ConquestSnapshot) => (castles.length ? train : null) };
tag.bots = null;
declare const wide: import('dukes-of-the-realm/engine').Game['bots'];
tag.bots = wide;
tag.bots = { 1: untyped };
tag.newGame({ bots: { 1: conqueror, 2: anyGame } });
tag.newGame({ mode: 'conquest', bots: { 1: ({ castles }) => ({ type: 'upgrade', castle: castles[1].id }) } });
createGame('conquest', { bots: { 1: conqueror, 2: anyGame } });
createGame('conquest', { bots: { 1: untyped } });
createGame('conquest', { bots: { 1: ({ castles }) => [{ type: 'upgrade', castle: castles[1].id }] } });
// @ts-expect-error: not a function
tag.bots = { 1: 'hard' };
// @ts-expect-error: a bot answers at once
tag.bots = { 1: async () => train };
// @ts-expect-error: not a command
tag.newGame({ bots: { 1: () => [{ type: 'fly' }] } });
// @ts-expect-error: another game's bot
tag.newGame({ mode: 'defense', bots: { 0: conqueror } });
// @ts-expect-error: another game's command
createGame('conquest', { bots: { 1: () => ({ type: 'startWave' }) } });
// @ts-expect-error: another game's snapshot
createGame('conquest', { bots: { 1: ({ wave }) => (wave ? train : null) } });
// @ts-expect-error: a wrong option beside a right bot
createGame('conquest', { rules: 'chess', bots: { 1: ({ turn }) => (turn ? train : null) } });

// Events
document.querySelector('dukes-map')!.for = 'war';
tag.addEventListener('dukes-select', ({ detail }) => detail.castle?.toFixed());
tag.addEventListener('dukes-pause', ({ detail }): [Mode, boolean] => [detail.mode, detail.paused]);
tag.addEventListener('dukes-command', ({ detail: { command } }) => command.type === 'train' && command.troop);
tag.addEventListener('dukes-gameover', ({ detail }) => [
  detail.score - detail.hints,
  detail.scenario?.trim(),
]);
// @ts-expect-error: there may be no castle
tag.addEventListener('dukes-select', ({ detail }) => detail.castle.toFixed());
// @ts-expect-error: not a mode
tag.addEventListener('dukes-pause', ({ detail }) => detail.mode === 'chess');
// @ts-expect-error: not every command has a troop
tag.addEventListener('dukes-command', ({ detail }) => detail.command.troop);
// @ts-expect-error: a misspelt fact
tag.addEventListener('dukes-gameover', ({ detail }) => detail.scores);
