import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { createConnection, type PoolOptions, type SslOptions } from 'mysql2/promise';

const MODES = ['DISABLED', 'PREFERRED', 'REQUIRED', 'VERIFY_CA', 'VERIFY_IDENTITY'];
const NO_TLS = ['HANDSHAKE_NO_SSL_SUPPORT', 'HANDSHAKE_SSL_ERROR'];

function parse(location: string): URL {
  const url = URL.canParse(location) ? new URL(location) : null;
  // A bare /, ? or # in a password ends the host early, and errors would then repeat a part of the password.
  if (!url || (!url.username && location.includes('@')))
    throw new Error('expected mysql://user:password@host/name, with special characters percent-encoded');
  if (url.pathname.length < 2) throw new Error('the URL must end in the name of a database');
  return url;
}

function tlsOptions(mode: string, caFile: string | null, hostname: string): SslOptions | undefined {
  if (!MODES.includes(mode)) throw new Error(`ssl-mode must be one of ${MODES.join(', ')}`);
  if (!mode.startsWith('VERIFY')) {
    if (caFile !== null) throw new Error(`ssl-mode=${mode} checks no certificate, so it takes no ssl-ca`);
    return mode === 'DISABLED' ? undefined : { rejectUnauthorized: false };
  }
  const verifyIdentity = mode === 'VERIFY_IDENTITY';
  if (!verifyIdentity && caFile === null) throw new Error('ssl-mode=VERIFY_CA needs ssl-ca=FILE');
  // mysql2 would compare the certificate with "localhost" instead of the address.
  if (verifyIdentity && isIP(hostname.replace(/^\[|\]$/g, '')))
    throw new Error('ssl-mode=VERIFY_IDENTITY needs the name of the host. With an address, use VERIFY_CA');
  return { verifyIdentity, ca: caFile === null ? undefined : readFileSync(caFile) };
}

async function offersTls(options: PoolOptions): Promise<boolean> {
  try {
    await (await createConnection({ ...options })).end();
    return true;
  } catch (error) {
    if (NO_TLS.includes(String((error as { code?: string }).code))) return false;
    throw error;
  }
}

/**
 * Reads `ssl-mode` and `ssl-ca` as MySQL's own tools do, and leaves the URL's other options to mysql2. As there, TLS
 * is used by default if the server offers it: without it, MySQL 8 does not let a user in after a restart.
 */
export async function mysqlOptions(location: string): Promise<PoolOptions> {
  const url = parse(location);
  const [given, caFile] = ['ssl-mode', 'ssl-ca'].map((name) => url.searchParams.get(name));
  url.searchParams.delete('ssl-mode');
  url.searchParams.delete('ssl-ca');
  // mysql2 would only warn of another tool's spelling, and connect without the check that it asks for.
  const misspelt = [...url.searchParams.keys()].find((name) => /^(ssl.|tls|useSSL)/i.test(name));
  if (misspelt) throw new Error(`there is no option "${misspelt}". TLS is set by ssl-mode and ssl-ca`);
  const plain = { uri: url.href, charset: 'utf8mb4_bin' };
  if (url.searchParams.has('ssl')) {
    if (given !== null || caFile !== null) throw new Error('give either ssl, or ssl-mode and ssl-ca');
    return plain;
  }
  const mode = given?.toUpperCase() ?? (caFile === null ? 'PREFERRED' : 'VERIFY_CA');
  const secure = { ...plain, ssl: tlsOptions(mode, caFile, url.hostname) };
  return mode !== 'PREFERRED' || (await offersTls(secure)) ? secure : plain;
}
