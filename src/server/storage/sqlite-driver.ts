import { setTimeout as sleep } from 'node:timers/promises';
import {
  markAsAbortedTransactionErrorOrThrow,
  SelectQueryNode,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import type Sqlite from 'libsql';
import { TaskQueue } from '../../engine/task-queue.ts';
import { databaseDown, databaseLocked, diskFull, LOCK_WAIT_MS } from './faults.ts';

const WRITE_LOCK = 'begin immediate';
const READ_LOCK = 'begin; pragma schema_version';

/** A quota, or a limit on the size of files, shows as a failed write. */
const FULL = /^SQLITE_(FULL|IOERR_WRITE|IOERR_SHMSIZE)$/;
const BROKEN = /^SQLITE_(IOERR|READONLY|CANTOPEN|PROTOCOL|NOMEM)/;
const BUSY = /^SQLITE_BUSY/;
const is = (kind: RegExp, error: unknown) => kind.test(String((error as { code?: string }).code));

/**
 * Kysely's own driver cannot be used with libsql, which never resets a prepared statement that has met a lock. Such
 * a statement stays in progress until it is garbage-collected, and meanwhile nothing on its connection commits.
 * So this driver takes every lock with `exec`, which leaves nothing behind, before it prepares a statement.
 */
export class SqliteDriver implements Driver, DatabaseConnection {
  readonly #file: Sqlite.Database;
  readonly #onDiskFull: () => void;
  readonly #users = new TaskQueue();
  #release = () => {};

  constructor(file: Sqlite.Database, onDiskFull: () => void) {
    this.#file = file;
    this.#onDiskFull = onDiskFull;
  }

  async init(): Promise<void> {
    await this.acquireConnection();
    // With `full`, a commit returns only once it is on the disk. A log that a long reader has let grow is cut back.
    await this.#execWhenFree(
      `
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma foreign_keys = on;
      pragma journal_size_limit = ${16 * 2 ** 20}`,
    ).finally(() => this.#release());
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    this.#release = await new Promise<() => void>((grant) => {
      void this.#users.run(() => new Promise<void>((release) => grant(release)));
    });
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  beginTransaction(): Promise<void> {
    return this.#execWhenFree(WRITE_LOCK);
  }

  async commitTransaction(): Promise<void> {
    this.#explained(() => this.#file.exec('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    if (this.#inTransaction) this.#explained(() => this.#file.exec('rollback'));
  }

  async executeQuery<R>(compiled: CompiledQuery): Promise<QueryResult<R>> {
    if (this.#inTransaction) return this.#explained(() => this.#run(compiled));
    // A migration begins and ends its transaction in SQL.
    if (compiled.sql === WRITE_LOCK) return this.beginTransaction().then(() => ({ rows: [] }));
    await this.#execWhenFree(SelectQueryNode.is(compiled.query) ? READ_LOCK : WRITE_LOCK);
    try {
      const result = this.#explained(() => this.#run<R>(compiled));
      await this.commitTransaction();
      return result;
    } finally {
      await this.rollbackTransaction();
    }
  }

  streamQuery(): never {
    throw new Error('Streaming would keep the only connection from everyone else.');
  }

  /** libsql closes the file only when its last statement is collected, so the log is moved into it here. */
  async destroy(): Promise<void> {
    await this.acquireConnection();
    try {
      this.#explained(() => this.#file.exec('pragma busy_timeout = 2000; pragma wal_checkpoint(truncate)'));
    } finally {
      this.#file.close();
      this.#release();
    }
  }

  /** libsql aborts the process if a closed file is asked this. */
  get #inTransaction(): boolean {
    return this.#file.open && this.#file.inTransaction;
  }

  /** SQLite's own wait would stop the thread. This one lends the connection out between tries, so reads go on. */
  async #execWhenFree(sql: string): Promise<void> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    for (let pause = 1; ; pause = Math.min(pause + 1, 50)) {
      if (!this.#file.open) throw new Error('The storage is closed.');
      try {
        return void this.#file.exec(sql);
      } catch (error) {
        await this.rollbackTransaction();
        if (!is(BUSY, error) || performance.now() >= deadline) throw this.#explain(error);
      }
      this.#release();
      await sleep(pause);
      await this.acquireConnection();
    }
  }

  #run<R>({ sql, parameters }: CompiledQuery): QueryResult<R> {
    const statement = this.#file.prepare(sql);
    if (statement.reader) return { rows: statement.all(parameters) as R[] };
    const { changes, lastInsertRowid } = statement.run(parameters);
    return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
  }

  #explained<T>(work: () => T): T {
    try {
      return work();
    } catch (cause) {
      const error = this.#explain(cause);
      // SQLite has rolled back by itself, so Kysely must not run the rest of the transaction.
      if (!this.#inTransaction) markAsAbortedTransactionErrorOrThrow(error);
      throw error;
    }
  }

  #explain(error: unknown): unknown {
    if (is(BUSY, error)) return databaseLocked(error);
    if (!is(FULL, error)) return is(BROKEN, error) ? databaseDown(error) : error;
    this.#onDiskFull();
    return diskFull(error);
  }
}
