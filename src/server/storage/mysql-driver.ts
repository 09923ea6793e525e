import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import { createPool, type Pool, type PoolConnection, type PoolOptions } from 'mysql2/promise';
import { withTimeout } from '../timeout.ts';
import { databaseDown, databaseLocked, diskFull, LOCK_WAIT_MS } from './faults.ts';

/** Longer than the wait for a lock, so that a server which is alive says first that it is locked. */
const ANSWER_MS = LOCK_WAIT_MS + 2000;
/** A connection that died without a word is found by one timeout. By then, all that were idle have been dropped. */
const IDLE_MS = 10_000;
const GOODBYE_MS = 2000;

/** The database's own mode could silently cut text short, or turn off the escapes that mysql2 relies on. */
export const SET_MODE = "set session sql_mode = 'STRICT_ALL_TABLES'";
/** `wait_timeout` frees the locks of a process that froze or vanished in the middle of a transaction. */
const SET_UP = `${SET_MODE}, wait_timeout = ${IDLE_MS / 1000 + 5},
  innodb_lock_wait_timeout = ${LOCK_WAIT_MS / 1000}, lock_wait_timeout = ${LOCK_WAIT_MS / 1000}`;

// Errors go by number, because mysql2 has no names for some of MariaDB's.
const LOCK_WAIT_TIMEOUT = 1205;
/** The disk or the table is full. */
const FULL = [1021, 1114, 3675];
/** The server is stopping, is read-only, or has ended the session. After a failover, a new connection does better. */
const UNUSABLE = [1053, 1290, 1317, 1792, 1836, 1927, 4031];

const noAnswer = () => Object.assign(new Error(`No answer in ${ANSWER_MS} ms.`), { fatal: true });

class MysqlConnection implements DatabaseConnection {
  readonly pooled: PoolConnection;
  readonly #onDiskFull: () => void;

  constructor(pooled: PoolConnection, onDiskFull: () => void) {
    this.pooled = pooled;
    this.#onDiskFull = onDiskFull;
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    const result = await this.run(sql, [...parameters]);
    if (Array.isArray(result)) return { rows: result as R[] };
    return { rows: [], numAffectedRows: BigInt(result.affectedRows), insertId: BigInt(result.insertId) };
  }

  streamQuery(): never {
    throw new Error('A stream would have no time limit.');
  }

  async run(sql: string, parameters: unknown[] = []) {
    try {
      return (await withTimeout(ANSWER_MS, this.pooled.query(sql, parameters), noAnswer))[0];
    } catch (error) {
      const { errno = 0, fatal } = error as { errno?: number; fatal?: boolean };
      if (fatal || UNUSABLE.includes(errno)) {
        this.pooled.destroy();
        throw databaseDown(error);
      }
      if (!FULL.includes(errno)) throw errno === LOCK_WAIT_TIMEOUT ? databaseLocked(error) : error;
      this.#onDiskFull();
      throw diskFull(error);
    }
  }
}

/** Unlike Kysely's own driver, it never waits without end, and never uses a connection again after a doubt. */
export class MysqlDriver implements Driver {
  readonly #options: PoolOptions;
  readonly #onDiskFull: () => void;
  readonly #isSetUp = new WeakSet<object>();
  #pool!: Pool;

  constructor(options: PoolOptions, connectionLimit: number, onDiskFull: () => void) {
    // mysql2 heeds `idleTimeout` only if `maxIdle` is below the limit.
    const idling = { maxIdle: connectionLimit - 1, idleTimeout: IDLE_MS, gracefulEnd: true };
    this.#options = { ...options, connectionLimit, ...idling };
    this.#onDiskFull = onDiskFull;
  }

  async init(): Promise<void> {
    this.#pool = createPool(this.#options);
  }

  async acquireConnection(): Promise<MysqlConnection> {
    const coming = this.#pool.getConnection();
    const pooled = await withTimeout(ANSWER_MS, coming).catch((error) => {
      coming.then((late) => late.release()).catch(() => {});
      throw databaseDown(error);
    });
    const connection = new MysqlConnection(pooled, this.#onDiskFull);
    if (this.#isSetUp.has(pooled.connection)) return connection;
    await connection.run(SET_UP).catch((error) => {
      pooled.destroy();
      throw error;
    });
    this.#isSetUp.add(pooled.connection);
    return connection;
  }

  async releaseConnection({ pooled }: MysqlConnection): Promise<void> {
    pooled.release();
  }

  async beginTransaction(connection: MysqlConnection): Promise<void> {
    await connection.run('begin');
  }

  async commitTransaction(connection: MysqlConnection): Promise<void> {
    await connection.run('commit');
  }

  /** Closing the connection rolls back too, and leaves the first error to be reported. */
  async rollbackTransaction(connection: MysqlConnection): Promise<void> {
    await connection.run('rollback').catch(() => connection.pooled.destroy());
  }

  /** Everything is committed already, so a server that does not answer is no reason to fail. */
  async destroy(): Promise<void> {
    await withTimeout(GOODBYE_MS, this.#pool.end()).catch(() => {});
  }
}
