import { randomSeed } from '../../engine/random.ts';
import type { ProfileTable } from '../../runtime/profiles.ts';
import type { Credentials } from './account.ts';

/**
 * The table once `guest` is the one who plays. `pastIds` is newest first, and `hasSynced` tells whose progress an
 * earlier release, which kept no table, took this browser's to be.
 */
export function claimProfile(
  table: ProfileTable,
  guest: Pick<Credentials, 'id' | 'successorOf'>,
  pastIds: string[],
  hasSynced: (guestId: string) => boolean,
): ProfileTable {
  const { current } = table;
  const guests = { ...table.guests };
  const offers = { ...table.offers };
  const known = [guest.id, ...pastIds];

  if (!Object.values(guests).includes(current)) {
    // What was played before there was any guest belongs to the first.
    const owner = known.find(hasSynced) ?? known.at(-1)!;
    guests[owner] ??= current;
  }
  if (guest.id in guests) {
    // An erased guest's profile would otherwise be out of reach for good.
    if (!known.some((id) => guests[id] === current)) offers[guest.id] = current;
  } else if (guest.successorOf && guest.successorOf in guests) {
    for (const byGuest of [guests, offers]) {
      if (guest.successorOf in byGuest) byGuest[guest.id] = byGuest[guest.successorOf];
      delete byGuest[guest.successorOf];
    }
  } else if (!pastIds.length) {
    guests[guest.id] = current;
  } else {
    guests[guest.id] = randomSeed();
    offers[guest.id] = current;
  }
  return { current: guests[guest.id], guests, offers };
}
