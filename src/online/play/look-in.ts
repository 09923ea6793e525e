import type { Rules } from '../../engine/contract.ts';
import { PROTOCOL } from '../../protocol/messages.ts';
import type { Connect } from './connection.ts';
import { randomWord } from './join-options.ts';
import { mirror } from './mirror.ts';
import type { SeatRecord } from './seat-record.ts';

/**
 * Looks into a room for a moment, as a spectator, to learn whether a seat is still in its game. Undefined if the
 * server gives no answer to that.
 */
export function isStillPlaying(
  connect: Connect,
  rules: Rules,
  { match, room, seed, seat }: SeatRecord,
): Promise<boolean | undefined> {
  const request = { protocol: PROTOCOL, rulesVersion: rules.version, match, room, terms: {} };
  return new Promise((resolve) => {
    function answer(isPlaying: boolean): void {
      connection.close({ leaving: true });
      resolve(isPlaying);
    }
    const connection = connect(
      { ...request, ticket: randomWord(26), watch: true, autostart: false },
      {
        onMessage([type, message]) {
          if (type === 'lobby' && (message.stage !== 'playing' || message.match !== match)) answer(false);
          if (type !== 'game') return;
          const game = mirror(rules, message.state, null);
          answer(game.seed === seed && game.humans.includes(seat) && !game.snapshot(seat).outcome);
        },
        onLost: ({ code }) =>
          resolve(['other-game', 'room-closed', 'banned'].includes(code) ? false : undefined),
      },
    );
  });
}
