import { html, nothing, type TemplateResult } from 'lit';
import type { Lobby, Member } from '../../protocol/messages.ts';
import type { Services } from '../../runtime/services.ts';
import { armsColor, armsPattern, coatOfArms, NEUTRAL_COLOR } from '../../ui/arms.ts';
import { icon } from '../../ui/icon.ts';
import { CHECK, HOURGLASS } from './icons.ts';

/** The room's seats, with who holds each and whether they are ready, then the spectators. */
export function playerList({ tag, session }: Services, lobby: Lobby, advised: Member[] = []): TemplateResult {
  const { members, terms, stage } = lobby;
  const you = members[lobby.you];
  const ownSeat = you?.seat ?? 0;
  const seated = members.filter(({ seat }) => seat !== null);
  const spectators = members.filter(({ seat }) => seat === null).map(({ name }) => name);
  const people = Math.max(stage === 'waiting' ? terms.players : 0, ...seated.map(({ seat }) => seat! + 1));
  const npcs = stage === 'waiting' ? Number(terms.seats ?? people) - people : 0;

  function colorOf(seat: number): string {
    const placeFromOwn = seat === ownSeat ? 0 : seat + Number(seat < ownSeat);
    return session.module?.online?.seatColor?.(placeFromOwn) ?? armsColor(seat, ownSeat);
  }

  function details(member: Member): string {
    const { rating } = member;
    const parts = [member === you && tag.t('room.you'), rating !== null && tag.t('room.rated', { rating })];
    return parts.filter(Boolean).join(' · ');
  }

  function status(member: Member): TemplateResult | typeof nothing {
    const { present, ready } = member;
    if (advised.includes(member)) return html`<small>${tag.t('room.advised')}</small>`;
    // In the lobby, the seat of someone who is not connected is held for a while.
    if (!present) return html`<small>${tag.t(stage === 'waiting' ? 'room.absent' : 'room.left')}</small>`;
    if (stage === 'playing') return nothing;
    return ready
      ? html`<span class="ready">${icon(CHECK)}${tag.t('room.ready')}</span>`
      : html`<small>${icon(HOURGLASS)}${tag.t('room.unready')}</small>`;
  }

  function row(seat: number): TemplateResult {
    const member = seated.find((each) => each.seat === seat);
    if (!member)
      return html`<li class="free">${coatOfArms(NEUTRAL_COLOR, '')}<i>${tag.t('room.free')}</i></li>`;
    return html`<li>
      ${coatOfArms(colorOf(seat), armsPattern(seat))}
      <span class="player">
        <bdi>${member.name}</bdi>
        <small>${details(member)}</small>
      </span>
      ${status(member)}
    </li>`;
  }

  return html`<ol class="player-list" aria-label=${tag.t('room.seats')}>${Array.from({ length: people }, (_, seat) => row(seat))}</ol>
    ${npcs > 0 ? html`<small>${tag.t('room.npcs', { count: npcs })}</small>` : nothing}
    ${spectators.length ? html`<small class="spectators">${tag.t('room.watching', { names: spectators.join(', ') })}</small>` : nothing}`;
}
