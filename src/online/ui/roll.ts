import { html, nothing, type TemplateResult } from 'lit';
import { arms } from '../../games/conquest/ui/heraldry.ts';
import type { Online } from '../index.ts';
import { icon } from '../../ui/icon.ts';
import type { Lobby, Member } from '../../protocol/messages.ts';
import { CHECK, HOURGLASS } from './signs.ts';

/** The room's seats under their arms, with who holds each and how they stand, then the spectators. */
export function roll({ tag, services }: Online, lobby: Lobby): TemplateResult {
  const { module } = services.session;
  const { members, terms, stage, match } = lobby;
  const you = members[lobby.you];
  const seated = members.filter(({ seat }) => seat !== null);
  const watching = members.filter(({ seat }) => seat === null).map(({ name }) => name);
  const people = Math.max(stage === 'waiting' ? terms.players : 0, ...seated.map(({ seat }) => seat! + 1));
  const npcs = match === 'conquest' && stage === 'waiting' ? Number(terms.seats) - people : 0;
  const dukes = Array.from({ length: people }, (_, id) => ({ id, name: '', controller: 'human' as const }));
  const view = { dukes, seat: you?.seat ?? 0 };

  function standing({ present, ready }: Member): TemplateResult | typeof nothing {
    if (!present) return html`<small>${tag.t(stage === 'playing' ? 'room.advised' : 'room.left')}</small>`;
    if (stage === 'playing') return nothing;
    return ready
      ? html`<span class="mark">${icon(CHECK)}${tag.t('room.ready')}</span>`
      : html`<small>${icon(HOURGLASS)}${tag.t('room.unready')}</small>`;
  }

  function row(seat: number): TemplateResult {
    const member = seated.find((each) => each.seat === seat);
    if (!member) return html`<li class="free">${arms(view, null)}<i>${tag.t('room.free')}</i></li>`;
    const livery = module?.online?.seatColor?.(seat === view.seat ? 0 : seat + Number(seat < view.seat));
    return html`<li class=${livery ? 'liveried' : ''} .style=${`--livery:${livery}`}>
      ${arms(view, seat)}
      <span class="who">
        <bdi>${member.name}</bdi>
        <small>${[member === you && tag.t('room.you'), member.rating !== null && tag.t('room.rated', { rating: member.rating })].filter(Boolean).join(' · ')}</small>
      </span>
      ${standing(member)}
    </li>`;
  }

  return html`<ol class="roll" aria-label=${tag.t('room.seats')}>${dukes.map(({ id }) => row(id))}</ol>
    ${npcs > 0 ? html`<small>${tag.t('room.npcs', { count: npcs })}</small>` : nothing}
    ${watching.length ? html`<small class="watchers">${tag.t('room.watching', { names: watching.join(', ') })}</small>` : nothing}`;
}
