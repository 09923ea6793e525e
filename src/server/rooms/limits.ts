const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** The limits on every room, as docs/server-reference.md states them. Times are in milliseconds, unless named `seconds`. */
export const LIMITS = {
  /** On one process, unless `--max-rooms` says otherwise. */
  rooms: 500,
  spectators: 32,
  nameLength: 32,
  roomNameLength: 64,
  seedLength: 1000,

  joinBytes: 8 * 1024,
  /** After a restart, all of an address's pages come back at once. */
  joins: { burst: 100, seconds: 100 },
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
  /** The longest that a room sits out for having used up its slice. */
  longestRest: 5 * SECOND,
  /** The metrics count a turn as late past this. */
  lateTurn: 200,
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
    advisorAfter: { soonest: 10 * SECOND, waiting: 15 * SECOND },
    /** With this little of the countdown left, the advisor takes over at the soonest, though nobody is kept waiting. */
    lastCall: 5 * SECOND,
  },
  /** How long a seat in a named room's lobby waits for someone whose connection dropped. */
  heldSeat: 20 * SECOND,
  /** After a restart, how long a game waits for its other players once the first is back. */
  resume: 8 * SECOND,
  /** How long the database keeps a room that no process holds. */
  storedRoom: 10 * MINUTE,
  emptyRoom: 3 * MINUTE,
  idleLobby: 30 * MINUTE,
  roomLife: 6 * 60 * MINUTE,

  /** The longest that a room waits for one answer from the database. */
  storage: 5 * SECOND,
  /** For a result that fails with no word of trouble in the database. Trouble is waited out, with this pause. */
  storageTries: 3,
  storagePause: SECOND,
  journal: {
    /** A dead process's rooms can be taken over this long after its last write. */
    lease: 5 * SECOND,
    /** A room is written at least this often, so a crash undoes no more of its turns. */
    renewal: SECOND,
    checkpoint: 15 * SECOND,
    retry: 250,
  },
  /** The longest that a closing room waits for the database. */
  handOver: 10 * SECOND,
  /** The longest that a join request waits for a room that is changing hands. A page of 0.1.0 gives up after 8 s. */
  takeover: 7 * SECOND,
  /** How often a process tells Redis of its rooms again. */
  relist: 2 * SECOND,
  /** The longest that a join request waits for another to the same room. */
  lock: 3 * SECOND,
} as const;
