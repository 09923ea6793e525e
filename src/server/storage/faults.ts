import { Refusal } from '../../protocol/refusal.ts';

const RETRY = { headers: { 'retry-after': '5' } };

export const databaseDown = () => new Refusal('database-down', 'The database does not answer.', RETRY);
