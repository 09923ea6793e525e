import type { Rate } from './rate-limiter.ts';

const KB = 1024;
const MB = 1024 * KB;

/** Every limit on guests, saves, scores and HTTP requests. docs/server-reference.md states them. */
export const LIMITS = {
  nameLength: 60,
  /** Tokens of one guest. One more revokes the oldest. */
  devices: 50,
  /** A guest that holds nothing is deleted once it has not been seen for this long. */
  idleGuestDays: 90,
  /** How long a guest must keep a name that a moderator chose. */
  nameLockDays: 30,

  slotLength: 250,
  /** Written in hexadecimal, a save must fit in the 16 MB packet that MariaDB allows by default. */
  saveBytes: 4 * MB,
  savesPerGuest: 200,
  bytesPerGuest: 32 * MB,

  rows: { default: 20, max: 100 },

  replayBytes: 4 * MB,
  /** Only the player's own commands count. */
  replayCommands: 20_000,
  /** A backstop: the limits on turns and commands end the work on a replay well before it. */
  replaySeconds: 120,
  replayMegabytes: 256,
  /** Replays that wait or are being played: in all, from one address and from one guest. */
  replayQueue: 16,
  replaysPerAddress: 8,
  replaysPerGuest: 2,
  /** A game is compared with this many of the first that other guests ranked on its seed. */
  comparedGames: 2000,

  urlLength: 500,
  smallBodyBytes: 2 * KB,
  /** A save or a replay grows when it is quoted in JSON. */
  largeBodyBytes: 6 * MB,
  /** All the large bodies that are arriving at one time. */
  arrivingBytes: 96 * MB,
  bodySeconds: { small: 10, large: 60 },
  healthSeconds: 5,

  sending: {
    /** An answer up to this size is sent without being counted. */
    smallBytes: 16 * KB,
    /** Answers that have not been read yet. Each cap must be at least twice `largeBodyBytes`. */
    bytes: { all: 96 * MB, address: 36 * MB, guest: 24 * MB },
    /** Downloads that wait for room among those. */
    waiting: { all: 1024, address: 128, guest: 32 },
    /** Longer than `stallSeconds`, so that a download outlasts dead ones ahead of it. */
    waitSeconds: 90,
    /** A client is cut off if it reads nothing for this long, or falls this far behind `leastBytesPerSecond`. */
    stallSeconds: 60,
    leastBytesPerSecond: 16 * KB,
    /** Requests, in all, that wait behind another on their connection. */
    pipelined: 1024,
  },

  /** A school has one address for all its pupils, so an address is allowed much more than a guest. */
  rates: {
    requestsByAddress: { burst: 3000, seconds: 60 },
    newGuestsByAddress: { burst: 600, seconds: 3600 },
    recoveriesByAddress: { burst: 60, seconds: 600 },
    savedBytesByAddress: { burst: 1024 * MB, seconds: 3600 },
    scoresByAddress: { burst: 200, seconds: 600 },
    requestsByGuest: { burst: 600, seconds: 60 },
    scoresByGuest: { burst: 30, seconds: 600 },
  } satisfies Record<string, Rate>,
  /** Addresses or guests that each rate is tracked for. */
  trackedCallers: 20_000,
};

export type Limits = typeof LIMITS;
