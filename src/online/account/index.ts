import type { Session } from '../../runtime/session.ts';

/** Called once for a tag that has `server`. */
export function attend(session: Session): void {
  void session;
}

/** Brings `<dukes-account>` and `<dukes-leaderboard>`. */
export async function defineAccount(session: Session): Promise<void> {
  await session.table.language.need(['account']);
}
