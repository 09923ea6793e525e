import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { inspect } from 'node:util';
import { sql } from 'kysely';
import { connect } from '../../../src/server/storage/connect.ts';
import { openStorage } from '../../../src/server/storage/open.ts';
import { MYSQL_PROGRAMS, mysqlRoot, query } from '../services.js';
import { describeCap } from './cap-cases.js';
import { findMariadb, findMysql, SQLITE } from './databases.js';
import { describeMigrations } from './migration-cases.js';
import { describeRooms } from './room-cases.js';
import { describeStorage } from './storage-cases.js';

const [mariadb, mysql] = [await findMariadb(), await findMysql()];
for (const database of [mariadb, mysql]) {
  describeStorage(database);
  describeMigrations(database);
  describeRooms(database);
  describeCap(database);

  test(`${database.kind}: a table without room counts as a full disk`, { skip: database.skip }, async (t) => {
    const onDiskFull = t.mock.fn();
    const { queries, serving } = await connect(await database.fresh(), onDiskFull);
    t.after(() => Promise.all([queries.destroy(), serving.queries.destroy()]));
    await sql`create table small (text char(255)) engine = memory max_rows = 1`.execute(queries);
    const fill = serving.queries.insertInto('small').values(Array(5000).fill({ text: '' }));
    await assert.rejects(fill.execute(), { reason: 'database-full', status: 507 });
    assert.equal(onDiskFull.mock.callCount(), 1);
  });
}

/** Connects as a user whose password the server has not cached. */
async function isEncrypted(options, host = '127.0.0.1') {
  const { queries } = await connect(`${await mysql.fresh()}?${options}`.replace('127.0.0.1', host));
  const status = sql`show session status like 'Ssl_cipher'`.execute(queries);
  return !!(await status.finally(() => queries.destroy())).rows[0].Value;
}

const assertRefused = (url, cause) =>
  assert.rejects(openStorage(url), (error) => {
    assert.match(error.message, cause);
    return !inspect(error).includes('secret');
  });

/** Returns the paths of a certificate for localhost, which is its own authority, and of its key. */
async function selfSigned() {
  const folder = dirname(await SQLITE.fresh());
  const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(folder, name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync(join(MYSQL_PROGRAMS, 'openssl'), [...request, '-out', certificate, '-keyout', key], {
    stdio: 'pipe',
  });
  return { certificate, key };
}

describe('TLS on MySQL', () => {
  const rule = (name, body) => test(name, { skip: mysql.skip }, body);

  rule("it is used unless the URL says otherwise, and mysql2's options still hold", async () => {
    for (const options of ['', 'ssl-mode=required', 'ssl={"rejectUnauthorized":false}&connectTimeout=30000'])
      assert.equal(await isEncrypted(options), true, options);
    assert.equal(await isEncrypted('ssl-mode=DISABLED&allowPublicKeyRetrieval=true'), false);
  });

  rule(
    'a wrong authority, name or password is refused with its cause, and no password is shown',
    async () => {
      const root = await mysqlRoot();
      const url = (await mysql.fresh()).replace('127.0.0.1', 'localhost');
      const [{ folder }] = await query(root, 'select @@datadir as folder');
      const itsOwn = `ssl-ca=${join(folder, 'ca.pem')}`;
      const { certificate, key } = await selfSigned();
      await assertRefused(url.replace('secret', 'secrets'), /Access denied/);
      for (const options of [`ssl-ca=${certificate}`, 'ssl-mode=VERIFY_IDENTITY'])
        await assertRefused(`${url}?${options}`, /TLS failed: .*certificate/);
      assert.ok(await isEncrypted(`ssl-mode=VERIFY_CA&${itsOwn}`));
      await assertRefused(`${url}?ssl-mode=VERIFY_IDENTITY&${itsOwn}`, /TLS failed: Hostname/);

      await query(
        root,
        `set global ssl_ca = '${certificate}', global ssl_cert = '${certificate}', global ssl_key = '${key}'`,
      );
      await query(root, 'alter instance reload tls');
      assert.ok(await isEncrypted(`ssl-mode=VERIFY_IDENTITY&ssl-ca=${certificate}`, 'localhost'));
    },
  );

  rule('a server without it is refused if the URL requires it', async () => {
    const root = await mysqlRoot();
    await query(root, "set global ssl_ca = '', global ssl_cert = '', global ssl_key = ''");
    await query(root, 'alter instance reload tls no rollback on error');
    await assertRefused(`${await mysql.fresh()}?ssl-mode=REQUIRED`, /does not support secure connection/);
    assert.equal(await isEncrypted('allowPublicKeyRetrieval=true'), false);
  });
});
