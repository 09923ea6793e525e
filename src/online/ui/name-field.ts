import { html, nothing, type TemplateResult } from 'lit';
import type { TagContext } from '../../runtime/tag-context.ts';
import type { Account } from '../account/account.ts';
import { submitDraftName } from '../account/identity.ts';
import type { RoomSession } from '../play/room-session.ts';

/** "Your name", in the online menu and the lobby. What is typed is stored at once, and sent when the field is left. */
export function nameField(
  tag: TagContext,
  account: Account | null,
  room?: RoomSession,
): TemplateResult | typeof nothing {
  // The screen may outlast the `server` attribute by a moment.
  if (!account) return nothing;
  const { naming } = account;
  const { siteName, draft, intended } = naming;
  const submit = (): void => {
    const name = naming.draft?.trim();
    if (name) room?.send('name', name);
    else naming.setDraft(null);
    // Joining a room submits it again, and says so if the server cannot be reached.
    submitDraftName(tag, account).catch(() => {});
  };
  return html`<label class="row name">
    ${tag.t('setting.playerName')}
    <input
      autocomplete="off"
      maxlength="32"
      placeholder=${tag.t('settings.random')}
      ?readonly=${!!siteName}
      .value=${siteName ?? draft ?? intended ?? room?.you?.name ?? ''}
      @input=${(event: Event) => naming.setDraft((event.target as HTMLInputElement).value)}
      @change=${submit}
    />
  </label>`;
}
