// Every figure that `--metrics-port` serves. docs/hosting.md lists them.
import { Counter, Gauge, Histogram } from 'prom-client';

export const metrics = {
  rooms: new Gauge({ name: 'dukes_rooms', help: 'Open rooms.', labelNames: ['stage'] }),
  players: new Gauge({ name: 'dukes_players', help: 'Connected people who have a seat.' }),
  spectators: new Gauge({ name: 'dukes_spectators', help: 'Connected people who have none.' }),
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
