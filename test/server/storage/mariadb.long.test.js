import { findMariadb } from './databases.js';
import { describeMigrations } from './migration-cases.js';
import { describeStorage } from './storage-cases.js';

const database = await findMariadb();
describeStorage(database);
describeMigrations(database);
