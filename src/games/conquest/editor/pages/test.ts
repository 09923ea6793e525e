import { html, nothing, type TemplateResult } from 'lit';
import { arms, dukeColor } from '../../ui/heraldry.ts';
import type { Editor } from '../editor.ts';
import { wordButton } from '../fields.ts';
import { lengthsOf, TRIAL_GAMES, type TrialGame } from '../model/trial.ts';
import type { Trial } from '../trial-run.ts';
import { describeController } from '../words.ts';

function winsTable({ t, tag }: Editor, { sheet: { picture }, games }: Trial): TemplateResult {
  const count = (result: TrialGame['result']) => games.filter((game) => game.result === result).length;
  const row = (result: TrialGame['result'], label: string): TemplateResult => {
    const seat = typeof result === 'number' ? result : null;
    const bar = `width: ${(100 * count(result)) / TRIAL_GAMES}%; background: ${dukeColor(picture, seat)}`;
    return html`<tr>
      <th scope="row"><span>${seat === null ? nothing : arms(picture, seat)}${label}</span><i><i .style=${bar}></i></i></th>
      <td>${tag.number(count(result))}</td>
    </tr>`;
  };
  const dukes = picture.dukes.map(({ id, name, controller }) =>
    row(
      id,
      `${name} (${controller === 'human' ? t('editor.advisor') : describeController(tag, controller)})`,
    ),
  );
  const others = (['missed', 'unfinished'] as const).filter(count).map((end) => row(end, t(`editor.${end}`)));
  return html`<table>
    <thead><tr><th scope="col">${t('editor.page.dukes')}</th><th scope="col">${t('editor.wins')}</th></tr></thead>
    <tbody>${dukes}${others}</tbody>
  </table>`;
}

export function testPage(editor: Editor): TemplateResult {
  const { t } = editor;
  const trial = editor.trial.trial$.value!;
  const { games, running, sheet } = trial;
  const progress = t('editor.progress', { done: games.length, all: TRIAL_GAMES });
  const lengths = lengthsOf(games);
  return html`<div class="line">
      <label class="field"><span>${progress}</span><progress max=${TRIAL_GAMES} value=${games.length}></progress></label>
      ${wordButton(t(running ? 'editor.stop' : 'editor.again'), '', () => (running ? editor.trial.stop() : editor.test()))}
    </div>
    ${winsTable(editor, trial)}
    <p class="spoken" role="status">${running ? '' : progress}</p>
    ${lengths ? html`<p>${t('editor.length', lengths)}</p>` : nothing}
    ${sheet.text === editor.bench.sheet.text ? nothing : html`<p class="fault">${t('editor.stale')}</p>`}
    <small>${t('editor.help.test')}</small>`;
}
