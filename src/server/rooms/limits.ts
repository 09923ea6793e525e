const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Every limit on rooms, as docs/hosting.md states them. Times are in milliseconds. */
export const LIMITS = {
  /** On one process, unless `--max-rooms` says otherwise. */
  rooms: 500,
  spectators: 32,
  nameLength: 32,
  roomNameLength: 64,
  seedLength: 1000,

  knockBytes: 8 * 1024,
  knocks: { most: 60, seconds: 60 },
  linesPerAddress: 100,
  /** How many addresses the rate of knocks is kept for. */
  addresses: 20_000,
  /** Loopback gets this many addresses' worth: it is a developer, or a proxy with everyone behind it. */
  loopbackShare: 10,

  messageBytes: 2 * 1024,
  orders: { burst: 100, perSecond: 20 },
  resyncs: { burst: 3, perSecond: 0.2 },
  otherMessages: { burst: 30, perSecond: 5 },
  /** Past any of the next three, the line is closed. A frame counts once, and once more for each KiB. */
  frameBytes: 256 * 1024,
  frames: { burst: 2000, perSecond: 200 },
  unreadBytes: 4 * 1024 * 1024,

  tick: 20,
  /** Turns that come faster than this are sent together. */
  batch: 90,
  /** After a stall, older turns than this are skipped, since nobody could react to them. */
  catchUp: 2 * SECOND,
  checksum: 3 * SECOND,
  /** A line that misses two pings in a row is dead. */
  ping: 2 * SECOND,
  handshake: 15 * SECOND,
  waveCountdown: 30 * SECOND,
  /** The countdown begins by itself after this long. */
  building: 5 * MINUTE,
  /** How long a defense seat stands empty before the advisor spends its gold. A reload takes less. */
  grace: { building: 15 * SECOND, battle: 10 * SECOND },
  /** With this little of the countdown left, the advisor builds however short the absence. */
  lastCall: 5 * SECOND,
  emptyRoom: 3 * MINUTE,
  idleLobby: 30 * MINUTE,
  roomLife: 6 * 60 * MINUTE,

  /** The longest that a room waits for one answer from the database. */
  storage: 5 * SECOND,
  storageTries: 3,
  /** The longest that a knock waits for another at the same room. */
  lock: 8 * SECOND,
} as const;
