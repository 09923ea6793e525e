// Every figure that `--metrics-port` serves. docs/server-reference.md lists them.
import { Counter, Gauge, Histogram } from 'prom-client';
import type { Lobby } from '../protocol/messages.ts';

export const metrics = {
  turns: new Counter({ name: 'dukes_turns_total', help: 'Turns played.' }),
  lateTurns: new Counter({ name: 'dukes_late_turns_total', help: 'Turns played late, or skipped.' }),
  resumedRooms: new Counter({ name: 'dukes_resumed_rooms_total', help: 'Rooms taken up from the database.' }),
  refusals: new Counter({
    name: 'dukes_refusals_total',
    help: 'Requests, joins and messages that were refused.',
    labelNames: ['reason'],
  }),
  databaseSeconds: new Histogram({
    name: 'dukes_database_seconds',
    help: 'How long the database took to answer, waiting included.',
    labelNames: ['operation'],
  }),
};

/** `seats` has one entry for each person who is connected, and null for a spectator. */
type OpenRoom = { stage: Lobby['stage']; seats: (number | null)[] };

/** Counts rooms and people whenever the metrics are read. Call it once in a process. */
export function gaugeRooms(rooms: () => OpenRoom[]): void {
  new Gauge({
    name: 'dukes_rooms',
    help: 'Open rooms.',
    labelNames: ['stage'],
    collect() {
      for (const stage of ['waiting', 'playing', 'over'])
        this.set({ stage }, rooms().filter((room) => room.stage === stage).length);
    },
  });
  const people = (name: string, help: string, seated: boolean) =>
    new Gauge({
      name,
      help,
      collect() {
        this.set(rooms().flatMap(({ seats }) => seats.filter((seat) => (seat !== null) === seated)).length);
      },
    });
  people('dukes_players', 'Connected people who have a seat.', true);
  people('dukes_spectators', 'Connected people who have no seat.', false);
}
