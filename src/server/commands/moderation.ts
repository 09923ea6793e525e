import { LIMITS } from '../api-limits.ts';
import { cleanName } from '../names.ts';
import type { GuestDetails } from '../storage/guest-queries.ts';
import type { Storage } from '../storage/open.ts';
import { DAY_MS, dayOf } from '../storage/standings.ts';

const MAX_FOUND = 50;

/** In quotes, with an escape for each character that a terminal would act on or hide. */
const quote = (text: string) =>
  JSON.stringify(text).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (found) => `\\u{${found.codePointAt(0)!.toString(16)}}`,
  );

const titleOf = ({ id, name }: GuestDetails) => `${id} ${quote(name)}`;
const unknown = (id: string) => new Error(`No guest has the id ${quote(id)}. Look it up with "guests find".`);

function describe(guest: GuestDetails): string {
  const { createdAt, seenAt, bannedAt, nameLockedUntil, saves, standings } = guest;
  // A daily board has a row for each day, and the map keeps the last.
  const boards = new Map(
    standings.map(({ board, day, score }) => [board, `${board} ${score}${day && ` on ${day}`}`]),
  );
  const earlier = standings.length - boards.size;
  return [
    titleOf(guest),
    `created: ${dayOf(createdAt)}`,
    `last seen: ${dayOf(seenAt ?? createdAt)}`,
    `saves: ${saves}`,
    `boards: ${[...boards.values()].join(', ') || 'none'}${earlier ? ` (earlier days: ${earlier})` : ''}`,
    ...(nameLockedUntil && nameLockedUntil > Date.now()
      ? [`name locked until: ${dayOf(nameLockedUntil)}`]
      : []),
    ...(bannedAt ? [`banned: ${dayOf(bannedAt)}`] : []),
  ].join('\n  ');
}

/** A name is never taken for an id, since many guests may share it. */
async function guestWith({ guests }: Storage, id: string): Promise<GuestDetails> {
  const guest = await guests.details(id);
  if (!guest) throw unknown(id);
  return guest;
}

export async function findGuests({ guests }: Storage, text: string): Promise<string> {
  const found = await guests.find(text, MAX_FOUND + 1);
  if (!found.length) return `No guest matches ${quote(text)}.`;
  const more =
    found.length > MAX_FOUND ? [`More than ${MAX_FOUND} guests match. Give more of the name.`] : [];
  return [...found.slice(0, MAX_FOUND).map(describe), ...more].join('\n\n');
}

export async function renameGuest(storage: Storage, id: string, given: string): Promise<string> {
  const guest = await guestWith(storage, id);
  const name = cleanName(given);
  if (!name || [...name].length > LIMITS.nameLength)
    throw new Error(`A name must have something visible in it, and at most ${LIMITS.nameLength} characters.`);
  const lockedUntil = Date.now() + LIMITS.nameLockDays * DAY_MS;
  if (!(await storage.guests.imposeName(guest.id, name, lockedUntil))) throw unknown(id);
  return `Renamed ${titleOf(guest)} to ${quote(name)}. The guest cannot change that until ${dayOf(lockedUntil)}.`;
}

export async function banGuest(storage: Storage, id: string): Promise<string> {
  const guest = await guestWith(storage, id);
  if (!(await storage.guests.ban(guest.id))) throw unknown(id);
  return `Banned ${titleOf(guest)}. "guests unban" undoes it.`;
}

export async function unbanGuest(storage: Storage, id: string): Promise<string> {
  const guest = await guestWith(storage, id);
  if (!guest.bannedAt) return `${titleOf(guest)} is not banned.`;
  if (!(await storage.guests.unban(guest.id))) throw unknown(id);
  return `Lifted the ban on ${titleOf(guest)}.`;
}

export async function removeGuest(storage: Storage, id: string): Promise<string> {
  const guest = await guestWith(storage, id);
  await storage.guests.remove(guest.id);
  return `Removed ${titleOf(guest)}, and all that it held.`;
}

export async function removeScores(storage: Storage, id: string): Promise<string> {
  const guest = await guestWith(storage, id);
  return `Took ${titleOf(guest)} off every board. Rows removed: ${await storage.scores.removeAll(guest.id)}.`;
}
