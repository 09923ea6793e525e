import { html, nothing, type TemplateResult } from 'lit';
import type { Online } from '../index.ts';
import { findAccount } from '../account/guest.ts';
import { takeName } from '../play/introduce.ts';

/** "Your name", in the hall and the lobby. What is typed is kept at once, and sent when the field is left. */
export function nameField(online: Online): TemplateResult | typeof nothing {
  const { tag } = online;
  const visit = online.visit;
  const account = findAccount(online);
  // The screen may outlast the `server` attribute by a moment.
  if (!account) return nothing;
  const { givenName, draft, guest } = account;
  const send = (): void => {
    const name = account.draft?.trim();
    if (name) visit?.send('name', name);
    else account.draft = null;
    // Entering a room sends it again, and says so if the server is out of reach.
    takeName(online).catch(() => {});
  };
  return html`<label class="row name">
    ${tag.t('setting.playerName')}
    <input
      autocomplete="off"
      maxlength="32"
      placeholder=${tag.t('settings.random')}
      ?readonly=${!!givenName}
      .value=${givenName ?? draft ?? guest?.name ?? visit?.you?.name ?? ''}
      @input=${(event: Event) => (account.draft = (event.target as HTMLInputElement).value)}
      @change=${send}
    />
  </label>`;
}
