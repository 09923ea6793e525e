import { html, nothing, type TemplateResult } from 'lit';
import { randomSeed } from '../../../../engine/random.ts';
import { readBytes } from '../../../../engine/text.ts';
import { LOAD } from '../../../../ui/glyphs.ts';
import { icon } from '../../../../ui/icon.ts';
import type { Door } from '../../rules/types.ts';
import type { Editor } from '../editor.ts';
import { numberField, selectField, textField, wordButton, type Option } from '../fields.ts';
import { MIRROR } from '../glyphs.ts';
import { patch, type Draft } from '../model/draft.ts';
import { emptyDraft, randomDraft, resize } from '../model/layout.ts';
import { mirror } from '../model/mirror.ts';

const HALVES: Door[] = ['west', 'east', 'north', 'south'];

function startSection({ t, tag, bench }: Editor): TemplateResult {
  const replaced = (): void => {
    tag.clearFault();
    tag.notify(t('editor.replaced'));
  };
  const start = (draft: Draft): void => {
    bench.replace(draft);
    replaced();
  };
  const open = async (file: File): Promise<void> => {
    bench.open(await readBytes(file));
    replaced();
  };
  const onFile = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    // The same file may be chosen again.
    input.value = '';
    if (file) void tag.attempt(() => open(file));
  };
  const chooseFile = ({ currentTarget }: Event) =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<h3>${t('editor.start')}</h3>
    <div class="buttons">
      ${wordButton(t('editor.empty'), '', () => start(emptyDraft(randomSeed())))}
      ${wordButton(t('editor.random'), '', () => start(randomDraft(randomSeed(), bench.sheet.draft)))}
      <button @click=${chooseFile}>${icon(LOAD)}${t('editor.open')}</button>
      <input type="file" accept=".json,application/json" hidden @change=${onFile} />
    </div>`;
}

function sizeSection(editor: Editor): TemplateResult {
  const { t } = editor;
  const { draft, picture } = editor.bench.sheet;
  const side = (name: 'gridWidth' | 'gridHeight') =>
    numberField(editor, {
      name,
      label: t(`editor.${name}`),
      value: picture[name],
      change: (cells) => resize(draft, { [name]: cells }),
    });
  return html`<h3>${t('editor.land')}</h3>
    <div class="fields">
      ${side('gridWidth')}${side('gridHeight')}
      ${textField(editor, {
        name: 'seed',
        label: t('setting.seed'),
        value: String(draft.seed ?? ''),
        fallback: t('settings.random'),
        change: (seed) => patch(draft, { seed }),
      })}
    </div>
    ${draft.castles ? nothing : html`<small>${t('editor.dealt')}</small>`}`;
}

function mirrorSection(editor: Editor): TemplateResult {
  const { t, tag, bench } = editor;
  const { mirroring } = bench.choices;
  const halves = HALVES.map((half): Option<Door> => [half, t(`editor.side.${half}`)]);
  const ways: Option<boolean>[] = [
    [false, t('editor.reflected')],
    [true, t('editor.rotated')],
  ];
  const apply = (): void => {
    const mirrored = mirror(bench.sheet.draft, mirroring);
    if (!mirrored) tag.notify(t('editor.nothingToMirror'));
    else if (editor.edit(mirrored)) tag.notify(t('editor.mirrored'));
  };
  return html`<h3>${t('editor.fairness')}</h3>
    <small>${t('editor.help.mirror')}</small>
    <div class="fields two">
      ${selectField(t('editor.keep'), halves, mirroring.keep, (keep) => bench.choose({ mirroring: { ...mirroring, keep } }))}
      ${selectField(t('editor.copy'), ways, mirroring.rotate, (rotate) => bench.choose({ mirroring: { ...mirroring, rotate } }))}
    </div>
    <div class="buttons">${wordButton(t('editor.mirror'), MIRROR, apply)}</div>`;
}

export const realmPage = (editor: Editor): TemplateResult =>
  html`${startSection(editor)}${sizeSection(editor)}${mirrorSection(editor)}`;
