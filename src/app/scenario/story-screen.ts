import { Task } from '@lit/task';
import laurels from 'game-icon:laurels/small';
import padlock from 'game-icon:padlock/small';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { textIn, type LocalText } from '../../engine/local-text.ts';
import type { Chapter } from '../../engine/story.ts';
import { readBytes } from '../../engine/text.ts';
import { readWins, writeWins } from '../../runtime/story/progress-record.ts';
import { isOpen, type StoryPlayer } from '../../runtime/story/story-player.ts';
import { icon } from '../../ui/icon.ts';
import { ShellElement } from '../../ui/shell-element.ts';
import { StreamController } from '../../ui/stream-controller.ts';
import { download } from '../../ui/download.ts';
import { passage } from './passage.ts';
import styles from './story-screen.css';

/** `<dukes-story>`: a story's page, with its chapters in order. */
export class StoryScreen extends ShellElement {
  static override styles = styles;

  @property({ attribute: false }) player!: StoryPlayer;

  readonly #wins = new StreamController(this, () => this.player.progress.wins$);
  /** Showing the story has reported any fault of storage. */
  readonly #unfinished = new Task(this, { args: () => [], task: () => this.player.unfinished() });

  protected override render(): TemplateResult {
    const { tag } = this;
    const { title, briefing, epilogue, chapters } = this.player.story;
    const next = chapters.find(({ key }) => !this.#wins.value.has(key));
    const text = this.#text((!next && epilogue) || briefing) || (next ? '' : this.t('story.done'));
    return html`<section class="card" part="story" aria-labelledby="story-heading">
      <header tabindex="0">
        <h2 id="story-heading" dir="auto">${this.#text(title)}</h2>
        ${passage(text)}
      </header>
      <ol>${chapters.map((chapter, index) => this.#renderChapter(chapter, index, chapter === next))}</ol>
      <div class="row">
        ${tag.settings.get('layout') === 'custom' ? nothing : this.button('story.leave', () => this.session.showTitle())}
        ${tag.offers('saves') ? this.#renderFileButtons() : nothing}
      </div>
    </section>`;
  }

  /** The list scrolls to the next chapter, and the page around the tag stays where it is. */
  protected override firstUpdated(): void {
    const list = this.querySelector('ol')!;
    const next = list.querySelector<HTMLElement>('.next');
    if (next) list.scrollTop = next.offsetTop + (next.offsetHeight - list.clientHeight) / 2;
  }

  #renderChapter(chapter: Chapter, index: number, isNext: boolean): TemplateResult {
    const { t } = this;
    const wins = this.#wins.value;
    const score = wins.get(chapter.key);
    const open = isOpen(this.player.story, wins, index);
    const stage = score !== undefined ? 'won' : open ? 'open' : 'closed';
    const facts = [t(`title.mode.${chapter.mode}`), score !== undefined && t('story.best', { score })];
    return html`<li class="row ${stage} ${isNext ? 'next' : ''}">
      <span class="seal" aria-hidden="true">${stage === 'won' ? icon(laurels) : nothing}${index + 1}</span>
      <div class="name" id="chapter-${index}">
        <h3 dir="auto">${this.#text(chapter.title) || t('story.chapter', { number: index + 1 })}</h3>
        <small>${facts.filter(Boolean).join(' · ')}</small>
      </div>
      ${open ? this.#renderButtons(chapter, index, isNext) : html`${icon(padlock)}<span class="spoken">${t('story.closed')}</span>`}
    </li>`;
  }

  #renderButtons(chapter: Chapter, index: number, isNext: boolean): TemplateResult {
    const { services, shell } = this;
    const entry = this.#unfinished.value?.get(chapter);
    const key = entry ? 'title.continue' : this.#wins.value.has(chapter.key) ? 'story.replay' : 'title.play';
    const start = (): Promise<void> =>
      entry ? services.saves.enqueue((games) => games.loadEntry(entry)) : this.player.play(chapter);
    return html`<button class=${isNext ? 'primary' : ''} aria-describedby="chapter-${index}" @click=${() => shell.start(start)}>${this.t(key)}</button>`;
  }

  #renderFileButtons(): TemplateResult {
    const { id } = this.player.story;
    return html`${this.button('story.export', () => download('dukes-progress', writeWins(id, this.#wins.value)))}
      ${this.button('story.import', () => this.querySelector('input')!.click())}
      <input type="file" accept=".json,application/json" hidden @change=${this.#import} />`;
  }

  async #import({ target }: Event): Promise<void> {
    const picker = target as HTMLInputElement;
    const [file] = picker.files!;
    // Or the same file, once mended, could not be chosen again.
    picker.value = '';
    const { progress, story } = this.player;
    await this.tag.attempt(async () => {
      await progress.add(readWins(story.id, await readBytes(file)));
      this.tag.clearFault();
      this.tag.notify(this.t('story.imported'));
    });
  }

  #text(text: LocalText | undefined): string {
    return textIn(text, this.tag.language.locale);
  }
}
