import type { Lobby } from '../../protocol/messages.ts';
import type { RoomRefusalReason } from '../../protocol/refusal.ts';
import { metrics } from '../metrics.ts';
import { orderIdOf, type Message, type RawMessage } from './inbox.ts';
import type { RoomJournal } from './journal.ts';
import type { Match } from './match.ts';
import type { Participant } from './participant.ts';
import type { Roster } from './roster.ts';

/** A room, as a message finds it. */
interface Room extends Pick<Lobby, 'stage' | 'quick'> {
  roster: Roster;
  match: Match | null;
  journal: RoomJournal;
  /** Called when the message has changed the lobby. */
  onChange(): void;
}

/** Returns the reason if the message is refused. */
function obey(
  room: Room,
  sender: Participant,
  { type, body }: Message,
  now: number,
): RoomRefusalReason | void {
  const { match, roster } = room;
  switch (type) {
    case 'ping':
      return sender.send('pong', body);
    case 'order': {
      if (!match) return 'not-playing';
      const verdict = match.dispatch(sender, body.command, now);
      const answer = sender.replyLater('verdict', { id: body.id, verdict });
      // Everyone sees the order at once, but it is acknowledged only when no crash can undo it.
      return verdict.ok ? room.journal.afterCommit(answer) : answer();
    }
    case 'resync':
      if (!match) return 'not-playing';
      match.flush(now);
      return match.sendGame(sender);
    case 'ready':
      if (sender.seat === null || room.stage === 'playing') return 'not-playing';
      sender.setReady(body);
      return room.onChange();
    case 'name':
      if (match) return 'not-playing';
      roster.rename(sender, body);
      return room.onChange();
    case 'watch':
      if (match) return 'not-playing';
      if (body) sender.setWantsSeat(false);
      else if (!roster.requestSeat(sender)) return 'room-full';
      sender.setReady(!body && (sender.ready || room.quick));
      return room.onChange();
  }
}

/** Does what a page's message asks, or tells the page why not. */
export function handleMessage(room: Room, sender: Participant, raw: RawMessage, now: number): void {
  const message = sender.inbox.check(raw, now);
  const reason = typeof message === 'string' ? message : obey(room, sender, message, now);
  if (!reason) return;
  metrics.refusals.inc({ reason });
  const id = orderIdOf(raw);
  if (id === null) sender.send('refused', { reason });
  else sender.send('verdict', { id, verdict: { ok: false, reason } });
}
