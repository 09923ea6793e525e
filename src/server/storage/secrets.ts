import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32, which leaves out the letters that look like digits. */
const LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 100 bits. */
const CODE_LENGTH = 20;

export const newId = (): string => randomBytes(16).toString('hex');
export const newToken = (): string => randomBytes(32).toString('base64url');

/** Secrets are random and long, so a fast hash without salt hides them as well as a slow one. */
export const hash = (text: string): string => createHash('sha256').update(text).digest('hex');

export const newRecoveryCode = (): string =>
  [...randomBytes(CODE_LENGTH)]
    .map((byte, index) => (index && index % 4 === 0 ? '-' : '') + LETTERS[byte % LETTERS.length])
    .join('');

/** The same for every way in which a person may copy a code out. */
export const hashRecoveryCode = (typed: string): string =>
  hash(
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
      .replaceAll('O', '0')
      .replace(/[IL]/g, '1'),
  );
