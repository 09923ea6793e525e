import { consume } from '@lit/context';
import { Task } from '@lit/task';
import type { ScenarioView } from '../../engine/contract.ts';
import { textIn, type LocalText } from '../../engine/local-text.ts';
import type { GoalWording } from '../../runtime/game-module.ts';
import type { Services } from '../../runtime/services.ts';
import { servicesContext } from '../../ui/contexts.ts';
import { GameElement } from '../../ui/game-element.ts';
import { turnLabel } from '../turn-label.ts';
import styles from './scenario.css';

/** A view of the scenario on show. */
export class ScenarioElement extends GameElement {
  static override styles = styles;

  @consume({ context: servicesContext }) protected services!: Services;

  readonly #wording = new Task(this, {
    args: () => [this.snapshot.goal && this.services.session.module?.help.goal],
    task: async ([load]) => load && (await this.tag.download(load)).default,
  });

  protected get scenario(): ScenarioView {
    return this.snapshot.scenario!;
  }

  /** Undefined where the game's usual end is the goal. */
  protected get goal(): ReturnType<GoalWording> | undefined {
    return this.#wording.value?.(this.snapshot, this.tag);
  }

  /** Such as "Deadline: Turn 900". */
  protected get deadline(): string {
    const { deadline } = this.scenario;
    return deadline ? this.t('scenario.deadline', { when: this.endOfTurn(deadline) }) : '';
  }

  protected endOfTurn(turn: number): string {
    return turnLabel(this.services, turn, true);
  }

  protected text(text: LocalText | undefined): string {
    return textIn(text, this.tag.language.locale);
  }
}
