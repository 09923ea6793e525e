import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { mysqlOptions } from '../../../src/server/storage/mysql-options.ts';

test('a URL that cannot mean what it says is refused with its cause, and without its password', async () => {
  const url = 'mysql://duke:secret@127.0.0.1/realm';
  for (const [given, cause] of [
    ['mysql://duke:a/secret@127.0.0.1/realm', /percent-encoded/],
    ['mysql://localhost:1/secret@127.0.0.1/realm', /percent-encoded/],
    ['mysql://duke:secret@127.0.0.1', /name of a database/],
    [`${url}?ssl-mode=on`, /one of DISABLED, PREFERRED/],
    [`${url}?sslmode=require`, /no option "sslmode".*ssl-mode/],
    [`${url}?ssl-mode=VERIFY_CA`, /needs ssl-ca/],
    [`${url}?ssl-mode=REQUIRED&ssl-ca=ca.pem`, /checks no certificate/],
    [`${url}?ssl-mode=VERIFY_IDENTITY`, /name of the host/],
    [`${url}?ssl-ca=missing.pem`, /no such file.*missing\.pem/],
    [`${url}?ssl-mode=REQUIRED&ssl={}`, /either/],
  ]) {
    await assert.rejects(mysqlOptions(given), (error) => {
      assert.match(error.message, cause);
      return !inspect(error).includes('secret');
    });
  }
});
