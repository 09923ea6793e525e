import { of } from 'rxjs';
import { createGame } from '../../../src/engine.ts';
import { conquestHosting } from '../../../src/games/conquest/hosting.ts';
import { roomError } from '../../../src/online/play/room-error.ts';
import { RoomSession } from '../../../src/online/play/room-session.ts';

export const member = (name, seat, fields) => ({
  name,
  seat,
  ready: false,
  present: true,
  rating: null,
  ...fields,
});

export function lobby(stage, fields) {
  const members = [member('Maud', 0), member('Odo', 1)];
  return { room: 'ford', match: 'conquest', quick: false, stage, terms: {}, members, you: 0, ...fields };
}

export function game(seed, fields) {
  const { state } = JSON.parse(createGame('conquest', { seed, dukes: ['human', 'human'] }).serialize());
  return { round: 1, seat: 0, pace: 200, state: JSON.stringify(state), ...fields };
}

/** A session whose server is the test. `told` gathers what the player and the host page are told. */
export function join(t, { options, autostart = false } = {}) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const told = { announced: [], notes: [], errors: [] };
  const tag = {
    settings: { get: (name) => ({ server: 'ws://realm.test', autostart })[name] },
    visible$: of(false),
    t: (key) => key,
    number: String,
    announce: (text) => told.announced.push(text),
    notify: (text) => told.notes.push(text),
    emit: (_type, { code }) => told.errors.push(code),
  };
  const connections = [];
  const connect = (request, listener) => {
    const connection = {
      request,
      listener,
      closed: false,
      send() {},
      close: (manner) => (connection.closed = manner),
    };
    connections.push(connection);
    return connection;
  };
  const joinOptions = { match: 'conquest', room: 'ford', watch: false, ...options };
  const room = new RoomSession(tag, conquestHosting.matches[0].rules, joinOptions, connect);
  const receive = (...message) => connections.at(-1).listener.onMessage(message);
  const lose = (reason = '') => connections.at(-1).listener.onLost(roomError(reason, 'ws://realm.test'));
  return { room, connections, told, receive, lose };
}

export function play(t, settings) {
  const joined = join(t, settings);
  joined.receive('lobby', lobby('playing'));
  joined.receive('game', game('a'));
  return joined;
}
