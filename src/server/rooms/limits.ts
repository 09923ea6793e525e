const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** The limits on every room, as docs/hosting.md states them. Times are in milliseconds, unless named `seconds`. */
export const LIMITS = {
  /** On one process, unless `--max-rooms` says otherwise. */
  rooms: 500,
  spectators: 32,
  nameLength: 32,
  roomNameLength: 64,
  seedLength: 1000,

  joinBytes: 8 * 1024,
  joins: { burst: 60, seconds: 60 },
  connectionsPerAddress: 100,
  /** How many addresses the rate of joins is tracked for. */
  trackedAddresses: 20_000,
  /** Loopback gets this many times an address's limits: it is a developer, or a proxy with everyone behind it. */
  loopbackMultiplier: 10,

  messageBytes: 2 * 1024,
  orders: { burst: 100, seconds: 5 },
  resyncs: { burst: 3, seconds: 15 },
  otherMessages: { burst: 30, seconds: 6 },
  /** Past any of the next three, the connection is closed. A frame counts once, and once more for each KiB. */
  frameBytes: 256 * 1024,
  frames: { burst: 2000, seconds: 10 },
  unreadBytes: 4 * 1024 * 1024,

  tick: 20,
  /** A room plays no further turn in a tick once it has had this long, so a costly room delays only itself. */
  slice: 3,
  /** Turns that come faster than this are sent together. */
  batch: 90,
  /** After a stall, older turns than this are skipped, since nobody could react to them. */
  catchUp: 2 * SECOND,
  checksum: 3 * SECOND,
  /** A connection that misses two pings in a row is dead. */
  ping: 2 * SECOND,
  handshake: 15 * SECOND,
  readyCheck: {
    countdown: 30 * SECOND,
    /** After this long, the countdown starts though nobody is ready. */
    longestWait: 5 * MINUTE,
    /** How long a player must be absent before the advisor takes over. A reload takes less. */
    advisorAfter: { waiting: 15 * SECOND, playing: 10 * SECOND },
    /** With this little of the countdown left, the advisor takes over however short the absence. */
    lastCall: 5 * SECOND,
  },
  emptyRoom: 3 * MINUTE,
  idleLobby: 30 * MINUTE,
  roomLife: 6 * 60 * MINUTE,

  /** The longest that a room waits for one answer from the database. */
  storage: 5 * SECOND,
  storageTries: 3,
  /** The longest that a join request waits for another to the same room. */
  lock: 8 * SECOND,
} as const;
